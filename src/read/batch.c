#include "core/cards.h"
#include "read/batch_private.h"

#include <assert.h>
#include <stdlib.h>

static void note_encoding(Batch *batch) {
    if (batch->noted_encoding || !batch->options.note || !lines_doubt(batch->lines))
        return;
    batch->options.note("note: %s %s", batch_name(batch), lines_doubt(batch->lines));
    batch->noted_encoding = true;
}

static Status understand(Batch *batch, Error *error) {
    TRY(batch_sniff(batch, error));
    if (batch_is_json(batch))
        TRY(open_json(batch, error));
    return keep_begin(batch, error);
}

Status batch_open(const char *path, const BatchOptions *options, Batch **opened, Error *error) {
    Batch *batch = *opened = calloc(1, sizeof *batch);
    if (!batch)
        return NO_MEMORY(error);
    batch->options = *options;
    TRY(lines_open(path, options->encoding, options->pending, &batch->lines, error));
    Status status = understand(batch, error);
    note_encoding(batch);
    return status;
}

void batch_close(Batch *batch) {
    if (!batch)
        return;
    lines_close(batch->lines);
    cells_free(&batch->cells);
    json_reader_free(batch->json);
    json_reader_free(batch->cell_json);
    arena_free(&batch->header_arena);
    arena_free(&batch->keeping.arena);
    arena_free(&batch->scratch);
    free(batch->values);
    free(batch->answers);
    free(batch);
}

Status batch_refuse(const Batch *batch, size_t line, const char *cause, Error *error) {
    return BAD_INPUT(error, "%s:%zu: %s", batch_name(batch), line, cause);
}

Status batch_set_header(Batch *batch, const Text *names, size_t count, Error *error) {
    size_t bytes = count * sizeof(Text);
    for (size_t i = 0; names && i < count; i++)
        bytes += names[i].length;
    arena_reset(&batch->header_arena);
    Text *copies = arena_take(&batch->header_arena, bytes);
    batch->header = (Header){copies, copies ? count : 0};
    if (!copies)
        return NO_MEMORY(error);
    char *end = (char *)(copies + count);
    for (size_t i = 0; i < count; end += copies[i++].length)
        copies[i] = names ? (Text){memcpy(end, names[i].bytes, names[i].length), names[i].length}
                          : text_of("");
    keep_find_columns(batch);
    return HAND24_OK;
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

Status read_bare_hand(Text line, unsigned flags, Cards *cards, Error *error) {
    cards->count = cards->mixed_separators = 0;
    TRY(cards_read(cards, line, flags, error));
    if (cards->mixed_separators)
        return BAD_INPUT(error,
                         "with no header every cell is one card, but these cards are separated "
                         "unevenly; add a header row, or choose with --hand-column");
    return cards_finish(cards, flags, error);
}

Puzzle row_puzzle(const BatchRow *row) {
    Puzzle puzzle;
    Status status = question_to_puzzle(&row->question, &puzzle, NULL);
    assert(status == HAND24_OK);
    (void)status;
    return puzzle;
}

static Status load_line(Batch *batch, Error *error) {
    BatchRow *row = &batch->row;
    Line line;
    do {
        lines_forget(batch->lines);
        TRY(lines_next(batch->lines, &line, error));
    } while (line_is_blank(&line));
    row->line = line.at_end ? 0 : line.number;
    row->bad = line.too_long;
    batch->bare_line = line.text;
    batch->cells.count = 0;
    if (row->bad)
        error_set(&row->error, "the record is " OVER_RECORD_LIMIT);
    if (row->bad || line.at_end || batch->layout == LAYOUT_HANDS)
        return HAND24_OK;
    return cells_read(&batch->cells, batch->lines, line.text, batch->table.delimiter, error);
}

static Status read_row(Batch *batch) {
    BatchRow *row = &batch->row;
    if (batch->layout != LAYOUT_HANDS)
        return read_fields(batch);
    if (count_leading_empty_cells(batch->bare_line) > batch->margin)
        return BAD_INPUT(&row->error, "the cell of the first card is empty");
    return keep_cards_if(row, read_bare_hand(batch->bare_line, batch->options.card_flags,
                                             &row->question.cards, &row->error));
}

Status batch_next(Batch *batch, const BatchRow **next, Error *error) {
    BatchRow *row = &batch->row;
    *next = NULL;
    if (!batch->read_ahead)
        TRY(batch_is_json(batch) ? load_json_record(batch, error) : load_line(batch, error));
    batch->read_ahead = false;
    note_encoding(batch);
    if (row->line == 0)
        return keep_end(batch, error);

    arena_reset(&batch->scratch);
    row->question.rules = batch->options.rules;
    row->question.target = batch->options.target;
    row->question.cards.count = row->answer_count = 0;
    row->lacks_rules = row->lacks_target = false;
    Status status = row->bad ? HAND24_BAD_INPUT : read_row(batch);
    if (status != HAND24_OK && status != HAND24_BAD_INPUT)
        return FAIL(error, status, "%s", row->error.message);
    row->bad = status != HAND24_OK;
    row->answer_count *= !row->bad;
    TRY(keep_values(batch, error));
    if (!row->bad && !batch->any_good_row)
        note_assumed_target(batch);
    batch->any_row = true;
    batch->any_good_row |= !row->bad;
    *next = row;
    return HAND24_OK;
}
