#include "read/batch.h"

#include "read/advice.h"
#include "read/interpret.h"
#include "read/kept_fields.h"
#include "read/sniff.h"

#include <assert.h>
#include <stdlib.h>

struct Batch {
    BatchOptions options;
    Lines *lines;
    RecordSource source;
    Scratch scratch;
    Interpreter interpreter;
    KeptFields *kept;
    BatchRow row;
    bool noted_encoding;
    bool any_good_row;
    bool assumed_target; /* for any row so far */
};

static void note_encoding(Batch *batch) {
    if (batch->noted_encoding || !batch->options.note || !lines_doubt(batch->lines))
        return;
    BATCH_NOTE(&batch->options, "note: %s %s", batch_name(batch), lines_doubt(batch->lines));
    batch->noted_encoding = true;
}

static Status start_reading(Batch *batch, Error *error) {
    TRY(sniff_source(batch->lines, &batch->options, &batch->source, error));
    return kept_fields_open(&batch->source, batch_name(batch), &batch->options, &batch->kept,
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
    kept_fields_close(batch->kept);
    free(batch->interpreter.answers.texts);
    scratch_free(&batch->scratch);
    if (batch->source.state)
        batch->source.close(batch->source.state);
    lines_close(batch->lines);
    free(batch);
}

static void note_doubtful_answer(Batch *batch, const Record *record) {
    const BatchOptions *options = &batch->options;
    if (!batch->any_good_row && !batch->row.bad && options->needs_answer && options->note)
        advise_answer(record, options, batch_name(batch));
    batch->any_good_row |= !batch->row.bad;
}

static void note_assumed_target(Batch *batch, const Record *record) {
    const BatchOptions *options = &batch->options;
    if (batch->assumed_target || !options->note || options->target_fixed || options->target_last ||
        batch->row.bad || (record->field_count > 0 && record->columns->target.at != NO_COLUMN))
        return;
    batch->assumed_target = true;
    advise_target(record, options, batch_name(batch), &batch->scratch);
}

/* What lies around the records is known only now, since it may come after them. */
static Status finish(const Batch *batch, Error *error) {
    const char *outer = batch->source.outer_number;
    if (batch->assumed_target && outer && *outer)
        advise_outer_target(outer, &batch->options, batch_name(batch));
    return kept_fields_finish(batch->kept, error);
}

Status batch_next(Batch *batch, const BatchRow **next, Error *error) {
    BatchRow *row = &batch->row;
    const Record *record;
    *next = NULL;
    TRY(batch->source.next(batch->source.state, &record, error));
    if (record && record->has_new_header)
        kept_fields_follow_header(batch->kept, record);
    note_encoding(batch);
    if (!record)
        return finish(batch, error);

    arena_reset(&batch->scratch.arena);
    row->number++;
    TRY(interpret_record(&batch->interpreter, record, row, error));
    TRY(kept_fields_read(batch->kept, record, &batch->scratch, row, error));
    note_doubtful_answer(batch, record);
    note_assumed_target(batch, record);
    *next = row;
    return HAND24_OK;
}

const char *batch_name(const Batch *batch) {
    return lines_name(batch->lines);
}

const char *const *batch_kept_names(const Batch *batch, size_t *count) {
    *count = 0;
    return batch->kept ? kept_fields_kept_names(batch->kept, count) : NULL;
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
