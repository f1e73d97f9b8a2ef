#include "read/batch.h"

#include "read/extra_fields.h"
#include "read/interpret.h"
#include "read/sniff.h"

#include <assert.h>
#include <stdlib.h>

struct Batch {
    BatchOptions options;
    Lines *lines;
    RecordSource source;
    Scratch scratch;
    Interpreter interpreter;
    ExtraFields *extras;
    BatchRow row;
    bool noted_encoding;
};

static void note_encoding(Batch *batch) {
    if (batch->noted_encoding || !batch->options.note || !lines_doubt(batch->lines))
        return;
    batch->options.note("note: %s %s", batch_name(batch), lines_doubt(batch->lines));
    batch->noted_encoding = true;
}

static Status start_reading(Batch *batch, Error *error) {
    TRY(sniff_source(batch->lines, &batch->options, &batch->source, error));
    return extra_fields_open(&batch->source, batch_name(batch), &batch->options, &batch->extras,
                             error);
}

Status batch_open(const char *path, const BatchOptions *options, Batch **opened, Error *error) {
    Batch *batch = *opened = calloc(1, sizeof *batch);
    if (!batch)
        return NO_MEMORY(error);
    batch->options = *options;
    batch->interpreter = (Interpreter){.options = &batch->options, .scratch = &batch->scratch};
    TRY(lines_open(path, options->encoding, options->pending, &batch->lines, error));
    Status status = start_reading(batch, error);
    note_encoding(batch);
    return status;
}

void batch_close(Batch *batch) {
    if (!batch)
        return;
    extra_fields_close(batch->extras);
    interpreter_free(&batch->interpreter);
    scratch_free(&batch->scratch);
    if (batch->source.state)
        batch->source.close(batch->source.state);
    lines_close(batch->lines);
    free(batch);
}

Status batch_next(Batch *batch, const BatchRow **next, Error *error) {
    BatchRow *row = &batch->row;
    const Record *record;
    *next = NULL;
    TRY(batch->source.next(batch->source.state, &record, error));
    if (record && record->has_new_header)
        extra_fields_follow_header(batch->extras, record);
    note_encoding(batch);
    if (!record)
        return extra_fields_finish(batch->extras, error);

    arena_reset(&batch->scratch.arena);
    TRY(interpret_record(&batch->interpreter, record, row, error));
    TRY(extra_fields_read(batch->extras, record, &batch->scratch, row, error));
    *next = row;
    return HAND24_OK;
}

const char *batch_name(const Batch *batch) {
    return lines_name(batch->lines);
}

const char *const *batch_kept_names(const Batch *batch, size_t *count) {
    *count = 0;
    return batch->extras ? extra_fields_kept_names(batch->extras, count) : NULL;
}

/* The limits have been checked and the cards sorted, so a large batch need not do that again. */
Puzzle row_puzzle(const BatchRow *row) {
    const Question *question = &row->question;
    assert(!row->bad && question->cards.count <= MAX_CARDS);
    Puzzle puzzle = {
        {.size = (int)question->cards.count}, question->rules, (int32_t)question->target};
    for (int i = 0; i < puzzle.hand.size; i++)
        puzzle.hand.cards[i] = (uint16_t)question->cards.values[i].numerator;
    return puzzle;
}
