#include "read/cells.h"

#include "base/memory.h"

static bool has_room(Cells *cells) {
    if (cells->count == MAX_CELLS)
        cells->fault = TOO_MANY_CELLS;
    return cells->count < MAX_CELLS;
}

static void on_cell(void *bytes, size_t length, void *context) {
    Cells *cells = context;
    if (!has_room(cells))
        return;
    if (!RESERVE(cells->bytes, cells->capacity, cells->length + length + 1)) {
        cells->out_of_memory = true;
    } else {
        if (length > 0)
            memcpy(cells->bytes + cells->length, bytes, length);
        cells->length += length;
        cells->cells[cells->count++].length = length;
    }
}

static void on_record_end(int terminator, void *context) {
    (void)terminator;
    ((Cells *)context)->record_ended = true;
}

/* libcsv would also trim tabs, and with them the empty cells of TSV. */
static int is_padding(unsigned char byte) {
    return byte == ' ';
}

static void restart(Cells *cells, char delimiter, char quote, unsigned char options) {
    if (!cells->has_parser) {
        cells->has_parser = csv_init(&cells->parser, 0) == 0;
        csv_set_space_func(&cells->parser, is_padding);
        csv_set_blk_size(&cells->parser, 1 << 16);
    }
    csv_set_opts(&cells->parser, options); /* without CSV_STRICT_FINI, the next call only resets */
    csv_fini(&cells->parser, NULL, NULL, NULL);
    csv_set_delim(&cells->parser, (unsigned char)delimiter);
    csv_set_quote(&cells->parser, (unsigned char)quote);
    cells->count = cells->length = 0;
    cells->fault = NULL;
    cells->record_ended = false;
}

/* False when the line breaks the rules of quoting. */
static bool feed(Cells *cells, Text line) {
    struct csv_parser *parser = &cells->parser;
    bool taken =
        csv_parse(parser, line.bytes, line.length, on_cell, on_record_end, cells) == line.length &&
        csv_parse(parser, "\n", 1, on_cell, on_record_end, cells) == 1;
    cells->out_of_memory |= csv_error(parser) == CSV_ENOMEM;
    return taken;
}

/* Takes lines until the open quote closes. If it never does, the record stays unended. */
static Status feed_more_lines(Cells *cells, Lines *lines, Text first, Error *error) {
    bool may_be_unquoted = cells->is_row && cells->is_row(cells->context, first);
    size_t size = first.length;
    while (!cells->record_ended) {
        Line line;
        TRY(lines_next(lines, &line, error));
        size += line.text.length + 1;
        if (line.at_end || line.too_long || size > MAX_RECORD_BYTES ||
            (may_be_unquoted && cells->is_row(cells->context, line.text)) ||
            !feed(cells, line.text))
            break;
    }
    return HAND24_OK;
}

/* Many programs write TSV with no quoting at all, and CSV with a quote inside a bare cell. */
static void split_leniently(Cells *cells, Text line, char delimiter) {
    /* A carriage return ends a line, so as the quote character it never turns up. */
    restart(cells, delimiter, delimiter == '\t' ? '\r' : '"', 0);
    if (!feed(cells, line) || !cells->record_ended)
        cells->fault = "a quoted cell is not closed properly, or is " OVER_RECORD_LIMIT;
}

/* With no quotes there is nothing to undo, so the cells can stay where they are. */
static void split_unquoted(Cells *cells, Text line, char delimiter) {
    cells->count = 0;
    cells->fault = NULL;
    for (Text cell; text_split(&line, delimiter, &cell);) {
        while (cell.length > 0 && is_padding((unsigned char)cell.bytes[0]))
            cell = text_from(cell, 1);
        if (has_room(cells))
            cells->cells[cells->count++] = cell;
    }
}

Status cells_read(Cells *cells, Lines *lines, Text first, char delimiter, Error *error) {
    if (!memchr(first.bytes, '"', first.length)) {
        split_unquoted(cells, first, delimiter);
        return HAND24_OK;
    }
    restart(cells, delimiter, '"', CSV_STRICT);
    if (!feed(cells, first)) {
        split_leniently(cells, first, delimiter);
    } else if (!cells->record_ended) {
        /* Reading on may move the first line. */
        char *copy = malloc(first.length + 1);
        if (!copy)
            return NO_MEMORY(error);
        memcpy(copy, first.bytes, first.length);
        LineMark second = lines_mark(lines);
        Status status = feed_more_lines(cells, lines, first, error);
        if (!cells->record_ended) {
            lines_rewind(lines, second);
            split_leniently(cells, (Text){copy, first.length}, delimiter);
        }
        free(copy);
        TRY(status);
    }
    for (size_t i = 0, at = 0; i < cells->count; at += cells->cells[i++].length)
        cells->cells[i].bytes = cells->bytes + at;
    return cells->out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}

void cells_free(Cells *cells) {
    if (cells->has_parser)
        csv_free(&cells->parser);
    free(cells->bytes);
}
