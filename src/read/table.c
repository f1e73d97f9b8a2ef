#include "read/table.h"

#include "base/number.h"
#include "read/hand_field.h"

#include <csv.h>
#include <stdlib.h>

/* libcsv, and the cells that it has given of the row in hand. */
typedef struct {
    Text cells[MAX_FIELDS];
    size_t count;
    const char *fault;
    struct csv_parser parser;
    bool has_parser;
    bool record_ended;
    bool out_of_memory;
    Bytes bytes; /* of all the cells, end to end */
} Splitter;

struct Table {
    Lines *lines;
    const BatchOptions *options;
    TableShape shape;
    size_t margin;
    Arena header_arena;
    OuterNumber outer;
    Record record;
    Buffer width_fault;
    Bytes copy; /* of a line */
    Splitter splitter;
};

Table *table_new(Lines *lines, const BatchOptions *options) {
    Table *table = calloc(1, sizeof *table);
    if (table) {
        table->lines = lines;
        table->options = options;
    }
    return table;
}

void table_free(Table *table) {
    if (!table)
        return;
    if (table->splitter.has_parser)
        csv_free(&table->splitter.parser);
    free(table->splitter.bytes.bytes);
    free(table->copy.bytes);
    arena_free(&table->header_arena);
    free(table);
}

static bool has_room(Splitter *splitter) {
    if (splitter->count == MAX_FIELDS)
        splitter->fault = TOO_MANY_CELLS;
    return splitter->count < MAX_FIELDS;
}

static void on_cell(void *bytes, size_t length, void *context) {
    Splitter *splitter = context;
    if (!has_room(splitter))
        return;
    if (bytes_add(&splitter->bytes, (Text){bytes, length}))
        splitter->cells[splitter->count++].length = length;
    else
        splitter->out_of_memory = true;
}

static void on_record_end(int terminator, void *context) {
    (void)terminator;
    ((Splitter *)context)->record_ended = true;
}

/* libcsv would also trim tabs, and with them the empty cells of TSV. */
static int is_padding(unsigned char byte) {
    return byte == ' ';
}

static void restart(Splitter *splitter, char delimiter, char quote, unsigned char options) {
    if (!splitter->has_parser) {
        splitter->has_parser = csv_init(&splitter->parser, 0) == 0;
        csv_set_space_func(&splitter->parser, is_padding);
        csv_set_blk_size(&splitter->parser, 1 << 16);
    }
    csv_set_opts(&splitter->parser, options);
    csv_fini(&splitter->parser, NULL, NULL, NULL); /* without CSV_STRICT_FINI, it only resets */
    csv_set_delim(&splitter->parser, (unsigned char)delimiter);
    csv_set_quote(&splitter->parser, (unsigned char)quote);
    splitter->count = splitter->bytes.length = 0;
    splitter->fault = NULL;
    splitter->record_ended = false;
}

/* False when the line breaks the rules of quoting. */
static bool feed(Splitter *splitter, Text line) {
    struct csv_parser *parser = &splitter->parser;
    bool taken = csv_parse(parser, line.bytes, line.length, on_cell, on_record_end, splitter) ==
                     line.length &&
                 csv_parse(parser, "\n", 1, on_cell, on_record_end, splitter) == 1;
    splitter->out_of_memory |= csv_error(parser) == CSV_ENOMEM;
    return taken;
}

/* Only once the row is whole, since its bytes move as they grow. */
static void place_cells(Splitter *splitter) {
    for (size_t i = 0, at = 0; i < splitter->count; at += splitter->cells[i++].length)
        splitter->cells[i].bytes = splitter->bytes.bytes + at;
}

/* Many programs write TSV with no quoting at all, and CSV with a quote inside a bare cell. */
static void split_leniently(Splitter *splitter, Text line, char delimiter) {
    /* A carriage return ends a line, so as the quote character it never turns up. */
    restart(splitter, delimiter, delimiter == '\t' ? '\r' : '"', 0);
    if (!feed(splitter, line) || !splitter->record_ended)
        splitter->fault = "a quoted cell is not closed properly, or is " OVER_RECORD_LIMIT;
}

/* With no quotes there is nothing to undo, so the cells can stay where they are. */
static void split_unquoted(Splitter *splitter, Text line, char delimiter) {
    splitter->count = 0;
    splitter->fault = NULL;
    for (Text cell; text_split(&line, delimiter, &cell);) {
        while (cell.length > 0 && is_padding((unsigned char)cell.bytes[0]))
            cell = text_from(cell, 1);
        if (has_room(splitter))
            splitter->cells[splitter->count++] = cell;
    }
}

/* Two lines that each pass for a whole row of TSV are two rows, whatever quotes they hold. */
static bool is_tsv_row(const Table *table, Text line) {
    if (table->shape.delimiter != '\t')
        return false;
    const Columns *columns = &table->shape.columns;
    Cards cards = {0};
    size_t width = 0;
    for (Text cell; text_split(&line, '\t', &cell); width++)
        for (size_t i = 0; i < columns->hand_count; i++)
            if (columns->hand[i].at == width && !columns->hand[i].path.bytes &&
                cards_read(&cards, cell, table->options->card_flags, NULL) != HAND24_OK)
                return false;
    return (width == table->shape.width || table->shape.is_ragged) && cards.count >= MIN_CARDS;
}

/* Takes lines until the open quote closes. If it never does, the record stays unended. */
static Status feed_more_lines(Table *table, Text first, Error *error) {
    bool may_be_unquoted = is_tsv_row(table, first);
    size_t size = first.length;
    while (!table->splitter.record_ended) {
        Line line;
        TRY(lines_next(table->lines, &line, error));
        size += line.text.length + 1;
        if (line.at_end || line.too_long || size > MAX_RECORD_BYTES ||
            (may_be_unquoted && is_tsv_row(table, line.text)) || !feed(&table->splitter, line.text))
            break;
    }
    return HAND24_OK;
}

static Status split_quoted(Table *table, Text first, char delimiter, Error *error) {
    Splitter *splitter = &table->splitter;
    restart(splitter, delimiter, '"', CSV_STRICT);
    if (!feed(splitter, first)) {
        split_leniently(splitter, first, delimiter);
    } else if (!splitter->record_ended) {
        /* Reading on may move the first line. */
        table->copy.length = 0;
        if (!bytes_add(&table->copy, first))
            return NO_MEMORY(error);
        LineMark second = lines_mark(table->lines);
        TRY(feed_more_lines(table, first, error));
        if (!splitter->record_ended) {
            lines_rewind(table->lines, second);
            split_leniently(splitter, (Text){table->copy.bytes, first.length}, delimiter);
        }
    }
    place_cells(splitter);
    return splitter->out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}

Status table_split(Table *table, Text first, char delimiter, Cells *cells, Error *error) {
    Splitter *splitter = &table->splitter;
    if (text_holds(first, '"'))
        TRY(split_quoted(table, first, delimiter, error));
    else
        split_unquoted(splitter, first, delimiter);
    *cells = (Cells){splitter->cells, splitter->count, splitter->fault};
    return HAND24_OK;
}

/* With no header to count the cells by, only its zero shows that `1,000` has been cut in two. */
static bool cuts_a_thousand(const Splitter *row, const TableShape *shape, Column column) {
    if (!shape->is_ragged || shape->delimiter != ',' || column.at == NO_COLUMN ||
        column.at + 1 >= row->count)
        return false;
    Text cell = row->cells[column.at], next = row->cells[column.at + 1];
    return cell.length > 0 && is_digit(cell.bytes[cell.length - 1]) &&
           text_starts_with(next, "0") && number_scan(next, 0).width == strlen("000");
}

/* Why the latest row does not fit the shape, or NULL. It may fall short, or run on empty. */
static const char *find_misfit(Table *table, const TableShape *shape) {
    const Splitter *row = &table->splitter;
    if (row->fault)
        return row->fault;
    const Columns *columns = &shape->columns;
    if (columns->hand_count > 0 &&
        (cuts_a_thousand(row, shape, columns->target) ||
         cuts_a_thousand(row, shape, columns->hand[columns->hand_count - 1])))
        return "a cell such as '000' may be the rest of a number such as 1,000; quote that cell, or take the comma out";
    for (size_t i = shape->width; shape->width > 1 && !shape->is_ragged && i < row->count; i++) {
        if (row->cells[i].length == 0)
            continue;
        buffer_clear(&table->width_fault);
        buffer_format(&table->width_fault,
                      "the row has %zu cells and the header %zu; quote a cell that holds '%s'",
                      row->count, shape->width,
                      shape->delimiter == '\t' ? "\\t" : (char[]){shape->delimiter, 0});
        return table->width_fault.text;
    }
    return NULL;
}

bool table_row_has_hand(Table *table, const TableShape *shape) {
    Record record = {.form = RECORD_CELLS,
                     .hand_fault = find_misfit(table, shape),
                     .whole = NO_JSON,
                     .cells = table->splitter.cells,
                     .field_count = table->splitter.count,
                     .is_one_column = shape->is_one_column,
                     .columns = &shape->columns};
    return record_has_hand(&record, table->options);
}

/* Without memory it stays as it is, and makes a bad row. */
Text table_as_hand(Table *table, Text line, char delimiter) {
    table->copy.length = 0;
    if (ends_card(delimiter) || !bytes_add(&table->copy, line))
        return line;
    for (char *byte = table->copy.bytes; byte < table->copy.bytes + line.length; byte++)
        *byte = (char)(*byte == delimiter ? ',' : *byte);
    return (Text){table->copy.bytes, line.length};
}

OuterNumber *table_outer_number(Table *table) {
    return &table->outer;
}

size_t count_leading_empty_cells(Text line, char delimiter) {
    size_t cells = 0;
    for (size_t at = 0; at < line.length; at++) {
        char byte = line.bytes[at];
        if (byte == ' ' || byte == '"')
            continue;
        if (byte != ',' && byte != ';' && byte != '\t' && byte != delimiter)
            break;
        cells++;
    }
    return cells;
}

static Status next_record(void *state, const Record **next, Error *error) {
    Table *table = state;
    Record *record = &table->record;
    Line line;
    do {
        lines_forget(table->lines);
        TRY(lines_next(table->lines, &line, error));
    } while (line_is_blank(&line, table->shape.delimiter));
    *next = line.at_end ? NULL : record;
    record->line = line.number;
    record->field_count = 0;
    record->fault = line.too_long ? "the record is " OVER_RECORD_LIMIT : NULL;
    if (line.at_end || line.too_long)
        return HAND24_OK;
    const char delimiter = table->shape.delimiter;
    if ((record->form == RECORD_LINE || record->is_one_column) &&
        count_leading_empty_cells(line.text, delimiter) > table->margin)
        record->fault = "the cell of the first card is empty";
    /* Splitting a line with quotes may move it. */
    bool is_whole = record->form == RECORD_LINE || !text_holds(line.text, '"');
    record->whole =
        (Json){JSON_STRING, is_whole ? table_as_hand(table, line.text, delimiter) : text_of("")};
    if (record->form == RECORD_LINE)
        return HAND24_OK;
    Cells cells;
    TRY(table_split(table, line.text, delimiter, &cells, error));
    record->delimiter = delimiter;
    record->cells = cells.texts;
    record->field_count = cells.count;
    record->hand_fault = find_misfit(table, &table->shape);
    return HAND24_OK;
}

static void close_source(void *table) {
    table_free(table);
}

Status table_start_rows(Table *table, const TableShape *shape, const Text *names,
                        RecordSource *source, Error *error) {
    Header header;
    TRY(header_copy((Header){names, shape->width}, &table->header_arena, &header, error));
    table->shape = *shape;
    table->shape.is_ragged = !names;
    TRY(columns_find(header, table->options, &table->shape.columns, error));
    table->record = (Record){.form = RECORD_CELLS,
                             .header = header,
                             .is_one_column = shape->is_one_column,
                             .columns = &table->shape.columns};
    *source = (RecordSource){
        table, next_record, close_source, header, .has_only_header = true, &table->outer};
    return HAND24_OK;
}

void table_start_bare_hands(Table *table, char delimiter, size_t margin, RecordSource *source) {
    table->shape.delimiter = delimiter;
    table->margin = margin;
    table->record = (Record){.form = RECORD_LINE};
    *source = (RecordSource){.state = table, .next = next_record, .close = close_source};
}
