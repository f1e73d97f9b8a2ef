#include "io/batch_private.h"

#include "core/cards.h"

#include <jansson.h>

Status batch_open(const char *path, const BatchOptions *options, Batch **opened, Error *error) {
    Batch *batch = *opened = calloc(1, sizeof *batch);
    if (!batch)
        return NO_MEMORY(error);
    batch->options = *options;
    TRY(lines_open(path, options->pending, &batch->lines, error));
    return batch_sniff(batch, error);
}

void batch_close(Batch *batch) {
    if (!batch)
        return;
    lines_close(batch->lines);
    cells_free(&batch->cells);
    json_decref(batch->record);
    free(batch->answers);
    free(batch);
}

const char *batch_name(const Batch *batch) {
    return lines_name(batch->lines);
}

bool line_is_blank(const Line *line) {
    const int32_t control_z = 26; /* old Windows programs end a file with it */
    for (size_t at = 0; at < line->text.length;) {
        Glyph glyph = text_glyph(line->text, at);
        if (is_space(glyph.code) || glyph.code == ',' || glyph.code == ';' ||
            glyph.code == control_z)
            at += glyph.width;
        else if (text_starts_with(text_from(line->text, at), "\"\""))
            at += 2;
        else
            return false;
    }
    return !line->at_end && !line->too_long;
}

size_t count_leading_empty_cells(Text line) {
    size_t cells = 0;
    for (size_t at = 0; at < line.length && is_one_of(line.bytes[at], ",;\t \""); at++)
        cells += line.bytes[at] != ' ' && line.bytes[at] != '"';
    return cells;
}

Status read_bare_hand(Text line, bool faces_ten, Hand *hand, Error *error) {
    Cards cards = {0};
    TRY(cards_read(&cards, line, faces_ten, error));
    if (cards.mixed_separators)
        return BAD_INPUT(error,
                         "with no header every cell is one card, but these cards are separated "
                         "unevenly; add a header row, or choose with --hand-column");
    return cards_to_hand(&cards, hand, error);
}

/* Programs often leave out the empty cells at the end of a row. */
static Text cell_at(const Cells *cells, size_t column) {
    return column < cells->count ? cells->cells[column] : text_of("");
}

Status read_table_hand(const Batch *batch, const TableShape *table, Hand *hand, Error *error) {
    const Cells *cells = &batch->cells;
    if (cells->fault)
        return BAD_INPUT(error, "%s", cells->fault);
    /* Under a header of one cell, `2,6,10,13` can only be one hand. */
    size_t parts = table->width == 1 ? cells->count : table->columns.hand_count;
    for (size_t i = table->width; table->width > 1 && i < cells->count; i++)
        if (cells->cells[i].length > 0)
            return BAD_INPUT(
                error, "the row has %zu cells and the header %zu; quote a cell that holds '%s'",
                cells->count, table->width,
                table->delimiter == '\t' ? "\\t" : (char[]){table->delimiter, 0});

    Cards cards = {0};
    for (size_t i = 0; i < parts; i++) {
        size_t before = cards.count;
        Text cell = cell_at(cells, table->width == 1 ? i : table->columns.hand[i]);
        TRY(cards_read(&cards, cell, batch->options.faces_ten, error));
        if (before > 0 && cards.count > before && cards.count != i + 1)
            return BAD_INPUT(error, "each cell should hold one card, with none left out between");
    }
    return cards_to_hand(&cards, hand, error);
}

Status read_settings(BatchRow *row, Text rules, Text target) {
    Status status = HAND24_OK;
    if (text_trim(rules).length > 0)
        status = rules_parse(rules, &row->puzzle.rules, &row->error);
    row->rules_known = status == HAND24_OK;
    if (text_trim(target).length > 0 &&
        target_parse(target, &row->puzzle.target, &row->error) != HAND24_OK) {
        row->puzzle.target = 0;
        return HAND24_BAD_INPUT;
    }
    return status;
}

static Status read_table_row(Batch *batch) {
    BatchRow *row = &batch->row;
    const Columns *columns = &batch->table.columns;
    const Cells *cells = &batch->cells;
    row->answers = columns->answer < cells->count ? &cells->cells[columns->answer] : NULL;
    row->answer_count = row->answers != NULL;
    Status settings =
        read_settings(row, cell_at(cells, columns->rules), cell_at(cells, columns->target));
    TRY(read_table_hand(batch, &batch->table, &row->puzzle.hand, &row->error));
    return settings;
}

static Status read_row(Batch *batch, const Line *line) {
    BatchRow *row = &batch->row;
    if (line->too_long)
        return BAD_INPUT(&row->error, "the record is " OVER_RECORD_LIMIT);
    if (batch->layout == LAYOUT_JSON)
        return read_json_row(batch, line->text);
    if (batch->layout == LAYOUT_HANDS && count_leading_empty_cells(line->text) > batch->margin)
        return BAD_INPUT(&row->error, "the cell of the first card is empty");
    if (batch->layout == LAYOUT_HANDS)
        return read_bare_hand(line->text, batch->options.faces_ten, &row->puzzle.hand, &row->error);
    TRY(cells_read(&batch->cells, batch->lines, line->text, batch->table.delimiter, &row->error));
    return read_table_row(batch);
}

Status batch_next(Batch *batch, const BatchRow **next, Error *error) {
    *next = NULL;
    Line line;
    do {
        lines_forget(batch->lines);
        TRY(lines_next(batch->lines, &line, error));
        if (line.at_end)
            return HAND24_OK;
    } while (line_is_blank(&line));

    BatchRow *row = &batch->row;
    row->line = line.number;
    row->puzzle = (Puzzle){.rules = batch->options.rules, .target = batch->options.target};
    row->rules_known = true;
    row->answer_count = 0;
    Status status = read_row(batch, &line);
    if (status != HAND24_OK && status != HAND24_BAD_INPUT)
        return FAIL(error, status, "%s", row->error.message);
    row->bad = status != HAND24_OK;
    *next = row;
    return HAND24_OK;
}
