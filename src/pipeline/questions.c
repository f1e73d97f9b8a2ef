#include "pipeline/questions.h"

/*
 * A row as a task, which points nowhere. After it come the cards, then the Texts of the answers and
 * kept fields, and then their bytes.
 */
typedef struct {
    int64_t target;
    size_t line;
    size_t cards;
    size_t answers;
    Rules rules;
    bool bad; /* then its message comes last */
    bool lacks_rules;
    bool lacks_target;
} Packed;

static size_t size_of_texts(const Text *texts, size_t count) {
    size_t size = count * sizeof(Text);
    for (size_t i = 0; i < count; i++)
        size += texts[i].length;
    return size;
}

/* A Text keeps its old pointer meanwhile, only to show whether it was NULL. */
static char *pack_texts(const Text *texts, size_t count, Text *copies, char *end) {
    for (size_t i = 0; i < count; end += texts[i++].length) {
        copies[i] = texts[i];
        if (texts[i].length > 0)
            memcpy(end, texts[i].bytes, texts[i].length);
    }
    return end;
}

Status questions_add(Pipeline *pipeline, const BatchRow *row, Error *error) {
    const Question *question = &row->question;
    const size_t kept = row->kept_count;
    void *task;
    TRY(pipeline_add(pipeline,
                     sizeof(Packed) + question->cards.count * sizeof(Fraction) +
                         size_of_texts(row->answers, row->answer_count) +
                         size_of_texts(row->kept, kept) +
                         (row->bad ? strlen(row->error.message) + 1 : 0),
                     &task, error));
    Packed *packed = task;
    *packed = (Packed){question->target, row->line, question->cards.count, row->answer_count,
                       question->rules,  row->bad,  row->lacks_rules,      row->lacks_target};
    Fraction *cards = (Fraction *)(packed + 1);
    for (size_t i = 0; i < packed->cards; i++)
        cards[i] = question->cards.values[i];
    Text *texts = (Text *)(cards + packed->cards);
    char *end = (char *)(texts + packed->answers + kept);
    end = pack_texts(row->answers, packed->answers, texts, end);
    end = pack_texts(row->kept, kept, texts + packed->answers, end);
    if (row->bad)
        stpcpy(end, row->error.message);
    return HAND24_OK;
}

/* The row points into the task. */
static void unpack(Packed *packed, size_t kept, BatchRow *row) {
    Fraction *cards = (Fraction *)(packed + 1);
    Text *texts = (Text *)(cards + packed->cards);
    const char *end = (char *)(texts + packed->answers + kept);
    for (size_t i = 0; i < packed->answers + kept; end += texts[i++].length)
        texts[i].bytes = texts[i].bytes ? end : NULL;
    row->line = packed->line;
    row->lacks_rules = packed->lacks_rules;
    row->lacks_target = packed->lacks_target;
    row->question.rules = packed->rules;
    row->question.target = packed->target;
    row->question.cards.count = packed->cards;
    row->question.cards.mixed_separators = false;
    for (size_t i = 0; i < packed->cards; i++)
        row->question.cards.values[i] = cards[i];
    row->answers = texts;
    row->answer_count = packed->answers;
    row->kept = texts + packed->answers;
    if ((row->bad = packed->bad))
        error_set(&row->error, "%s", end);
}

void question_emit(Maker *maker, const BatchRow *row) {
    const Question *question = &row->question;
    Value *cells = maker->cells;
    cells[COL_RULES] = row->lacks_rules ? null_value() : rules_value(question->rules);
    cells[COL_TARGET] = row->lacks_target ? null_value() : integer_value(question->target);
    cells[COL_HAND] = cards_value(&question->cards);
    if (question->cards.count > 0)
        cells[COL_POSITION] = (Value){VALUE_POSITION, .cards = &question->cards};
    maker_emit(maker, row->kept);
}

Status question_refuse(Maker *maker, const BatchRow *row, Status status, const Error *error) {
    if (status != HAND24_BAD_INPUT || !maker->job->file)
        return status;
    Text message = text_of(error->message);
    maker_note(maker, "%s:%zu: %s", maker->job->file, row->line, error->message);
    maker->tally->bad_rows++;
    maker->cells[COL_ERROR] = text_value(&message);
    question_emit(maker, row);
    return HAND24_OK;
}

static Status answer_task(Maker *maker, void *task, Error *error) {
    const Asking *asking = maker->job->plan;
    BatchRow row;
    unpack(task, maker->job->kept_count, &row);
    if (row.bad)
        return question_refuse(maker, &row, HAND24_BAD_INPUT, &row.error);
    return question_refuse(maker, &row, asking->kind->answer(maker, asking, &row, error), error);
}

Status questions_open(const Asking *asking, const Batch *batch, Outlet *outlet, Pipeline **opened,
                      Error *error) {
    Job job = {asking->kind->columns, answer_task, asking,
               .file = batch ? batch_name(batch) : NULL};
    if (batch)
        job.kept = batch_kept_names(batch, &job.kept_count);
    return pipeline_open(&job, outlet, opened, error);
}

Status questions_add_batch(Pipeline *pipeline, Batch *batch, Error *error) {
    for (const BatchRow *row;;) {
        TRY(batch_next(batch, &row, error));
        if (!row)
            return HAND24_OK;
        TRY(questions_add(pipeline, row, error));
    }
}
