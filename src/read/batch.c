#include "read/batch.h"

#include "read/interpret.h"
#include "read/kept_fields.h"
#include "read/other_answer.h"
#include "read/other_target.h"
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
    KnownHints hints;
    TargetsSeen targets;
};

Status batch_open(const char *path, const BatchOptions *options, Batch **opened, Error *error) {
    Batch *batch = *opened = calloc(1, sizeof *batch);
    if (!batch)
        return NO_MEMORY(error);
    batch->options = *options;
    batch->interpreter = (Interpreter){.options = &batch->options, .scratch = &batch->scratch};
    TRY(lines_open(path, options->encoding, options->pending, &batch->lines, error));
    Status status = sniff_source(batch->lines, &batch->options, &batch->source, error);
    if (status == HAND24_OK)
        status = kept_fields_open(&batch->source, batch_name(batch), &batch->options, &batch->kept,
                                  error);
    if (status == HAND24_BAD_INPUT)
        lines_blame_encoding(batch->lines, error);
    return status;
}

void batch_close(Batch *batch) {
    if (!batch)
        return;
    kept_fields_close(batch->kept);
    free(batch->interpreter.answers.texts);
    scratch_free(&batch->scratch);
    hash_table_free(&batch->hints.by_name);
    if (batch->source.state)
        batch->source.close(batch->source.state);
    lines_close(batch->lines);
    free(batch);
}

static bool are_utf8(const Text *texts, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!text_is_utf8(texts[i]))
            return false;
    return true;
}

/* A `×` in another encoding would make a right answer unreadable, and a name would lose letters. */
static void refuse_garbled_text(Batch *batch) {
    BatchRow *row = &batch->row;
    if (row->bad) {
        lines_blame_encoding(batch->lines, &row->error);
    } else if (!batch->options.encoding &&
               !(are_utf8(row->answers, row->answer_count) &&
                 are_utf8(row->kept, batch->options.keeps_only_utf8 ? row->kept_count : 0))) {
        row->bad = true;
        error_set(&row->error, NOT_UTF8);
    }
}

/* Fails where a default would be a guess, and names the flag that settles it. */
static Status refuse_doubts(Batch *batch, const Record *record, Error *error) {
    const BatchOptions *options = &batch->options;
    BatchRow *row = &batch->row;
    if (options->needs_answer && !options->answer_column &&
        (options->hand_column || record->header.count > record->columns->hand_count + 1))
        TRY(other_answer_check(record, &batch->hints, &batch->scratch, &row->question.cards,
                               error));
    if (options->target_fixed || options->target_last)
        return HAND24_OK;
    TRY(other_target_check(&batch->targets, record, &batch->hints, &batch->scratch, row, error));
    return other_target_check_outer(&batch->targets, batch->source.outer_number, error);
}

/* What lies around the records is known only now, since it may come after them. */
static Status finish(const Batch *batch, Error *error) {
    if (other_target_check_outer(&batch->targets, batch->source.outer_number, error) != HAND24_OK ||
        other_target_finish(&batch->targets, error) != HAND24_OK)
        return BAD_INPUT(error, "%s: %s", batch_name(batch), error->message);
    if (batch->options.needs_answer && batch->row.number == 0)
        return BAD_INPUT(error, "%s has no answers to judge", batch_name(batch));
    return kept_fields_finish(batch->kept, error);
}

Status batch_next(Batch *batch, const BatchRow **next, Error *error) {
    BatchRow *row = &batch->row;
    const Record *record;
    *next = NULL;
    TRY(batch->source.next(batch->source.state, &record, error));
    if (record && record->has_new_header) {
        TRY(kept_fields_follow_header(batch->kept, record, error));
        batch->hints.column_count = 0;
    }
    if (!record)
        return finish(batch, error);

    arena_reset(&batch->scratch.arena);
    row->number++;
    TRY(interpret_record(&batch->interpreter, record, row, error));
    TRY(kept_fields_read(batch->kept, record, &batch->scratch, row, error));
    refuse_garbled_text(batch);
    if (!row->bad && refuse_doubts(batch, record, error) != HAND24_OK)
        return lines_refuse(batch->lines, row->line, error->message, error);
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
