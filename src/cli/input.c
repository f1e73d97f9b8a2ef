#include "cli/input.h"

#include "cli/packed_row.h"
#include "core/cards.h"

#include <unistd.h>

Status context_read_question(const Context *context, Question *question, Error *error) {
    const Arguments *arguments = &context->arguments;
    if (arguments->operand_count == 0)
        return BAD_INPUT(error, "%s needs cards; see hand24 %s --help", context->command->name,
                         context->command->name);
    size_t count = (size_t)arguments->operand_count;
    Text *words = malloc(count * sizeof *words);
    if (!words)
        return NO_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        words[i] = text_of(arguments->operands[i]);
    *question = (Question){.rules = context->rules, .target = context->any_target};
    Status status = question_parse(&(WrittenQuestion){words, count, .flags = context->card_flags},
                                   question, error);
    free(words);
    return status;
}

BatchOptions file_options(const Context *context) {
    return (BatchOptions){.hand_column = context->options.hand_column,
                          .target_last = context->options.target_last,
                          .records = context->options.records,
                          .encoding = context->options.encoding,
                          .card_flags = context->card_flags,
                          .note = report};
}

void report_bad_row(const Context *context, const Batch *batch, const BatchRow *row) {
    context_report(context, "%s:%zu: %s", batch_name(batch), row->line, row->error.message);
}

static Status answer_packed(Context *context, void *task, void *state, const void *command,
                            Error *error) {
    BatchRow row;
    row_unpack(task, &row);
    if (row.bad) {
        report_bad_row(context, context->batch, &row);
        context_raise_exit(context, EXIT_BAD_INPUT);
    }
    return ((const RowCommand *)command)->answer(context, &row, state, error);
}

static Status hand_out_rows(Batch *batch, Workers *workers, Error *error) {
    size_t kept;
    batch_kept_names(batch, &kept);
    while (!workers_have_stopped(workers)) {
        const BatchRow *row;
        void *task;
        TRY(batch_next(batch, &row, error));
        if (!row)
            break;
        TRY(workers_add(workers, packed_size(row, kept), &task, error));
        row_pack(row, kept, task);
    }
    return HAND24_OK;
}

static Status answer_batch(Context *context, Batch *batch, const RowCommand *command, void *state,
                           Workers **workers, Error *error) {
    TRY(context_open_engine(context, error));
    announce_rules(context);
    Work work = {&command->kind, state, answer_packed, command, progress_start("Answering", 0)};
    work.progress.enabled &=
        !text_is(text_of(context->options.batch), "-") || !isatty(STDIN_FILENO);
    Status status = workers_open(context, &work, workers, error);
    if (status == HAND24_OK)
        status = hand_out_rows(batch, *workers, error);
    return workers_close(*workers, status, error);
}

/* There are no workers until the file is understood. */
static Status flush_any_workers(void *workers, Error *error) {
    return *(Workers **)workers ? workers_flush(*(Workers **)workers, error) : HAND24_OK;
}

static Status run_batch(Context *context, const RowCommand *command, void *state, Error *error) {
    if (context->arguments.operand_count > 0)
        return BAD_INPUT(error, "give cards or --batch, not both");
    BatchOptions options = file_options(context);
    options.answer_column = context->options.answer_column;
    options.target_column = context->options.target_column;
    options.keeps_one = context->options.totals_by;
    options.keep = options.keeps_one ? context->options.totals_by : context->options.keep;
    options.needs_answer = command->needs_answer;
    options.keeps_only_utf8 = context->format == FORMAT_JSONL;
    options.rules = context->rules;
    options.target = context->any_target;
    options.rules_fixed = context->options.rules;
    options.target_fixed =
        context->options.target || !command_takes(context->command, OPTION(target));
    Workers *workers = NULL;
    options.pending = (Pending){flush_any_workers, &workers};
    Batch *batch;
    Status status = batch_open(context->options.batch, &options, &batch, error);
    context->batch = batch;
    if (status == HAND24_OK)
        status = answer_batch(context, batch, command, state, &workers, error);
    context->batch = NULL;
    batch_close(batch);
    return status;
}

Status context_run_rows(Context *context, const RowCommand *command, void *state, Error *error) {
    bool needs_answer = command->needs_answer;
    if (context->options.batch)
        return run_batch(context, command, state, error);
    if (needs_answer && !context->options.answer)
        return BAD_INPUT(error, "check needs cards and --answer TEXT, or --batch FILE");
    Text answer = text_of(needs_answer ? context->options.answer : "");
    BatchRow row = {.answers = &answer, .answer_count = needs_answer};
    TRY(context_read_question(context, &row.question, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    TRY(command->kind.begin(context, state, error));
    return command->answer(context, &row, state, error);
}

Status context_spoil_row(Context *context, const BatchRow **row, BatchRow *spoilt, Status status,
                         const Error *error) {
    if (status != HAND24_BAD_INPUT || !context->batch)
        return status;
    *spoilt = **row;
    spoilt->bad = true;
    spoilt->error = *error;
    *row = spoilt;
    report_bad_row(context, context->batch, spoilt);
    context_raise_exit(context, EXIT_BAD_INPUT);
    return HAND24_OK;
}
