/* Where commands get their puzzles: the command line, or the file of --batch. */
#include "cli/command.h"

#include "core/cards.h"

Status context_read_question(const Context *context, Question *question, Error *error) {
    const Arguments *arguments = &context->arguments;
    if (arguments->operand_count == 0)
        return BAD_INPUT(error, "%s needs cards; see hand24 %s --help", context->command->name,
                         context->command->name);
    *question = (Question){.rules = context->rules, .target = context->any_target};
    for (int i = 0; i < arguments->operand_count; i++)
        TRY(cards_read(&question->cards, text_of(arguments->operands[i]), context->card_flags,
                       error));
    return cards_finish(&question->cards, context->card_flags, error);
}

BatchOptions file_options(const Context *context) {
    return (BatchOptions){.hand_column = given(context, OPT_HAND_COLUMN),
                          .records = given(context, OPT_RECORDS),
                          .encoding = given(context, OPT_ENCODING),
                          .card_flags = context->card_flags,
                          .note = report};
}

void report_bad_row(const Batch *batch, const BatchRow *row) {
    report("%s:%zu: %s", batch_name(batch), row->line, row->error.message);
}

static Status handle_rows(Context *context, Batch *batch, RowHandler *handle, void *state,
                          Error *error) {
    TRY(context_open_engine(context, error));
    announce_rules(context);
    TRY(handle(context, NULL, state, error));
    while (!context->out.failure) {
        const BatchRow *row;
        TRY(batch_next(batch, &row, error));
        if (!row)
            break;
        if (row->bad) {
            report_bad_row(batch, row);
            context_raise_exit(context, EXIT_BAD_INPUT);
        }
        TRY(handle(context, row, state, error));
    }
    return HAND24_OK;
}

Status context_run_batch(Context *context, bool needs_answer, RowHandler *handle, void *state,
                         Error *error) {
    if (context->arguments.operand_count > 0)
        return BAD_INPUT(error, "give cards or --batch, not both");
    if (!given(context, OPT_FORMAT))
        context->format = FORMAT_TSV;
    if (!format_is_rows(context))
        return BAD_INPUT(error, "--batch writes tsv, csv or jsonl, not %s",
                         given(context, OPT_FORMAT));

    TRY(options_exclude(&context->arguments, OPT_TARGET, OPT_TARGET_COLUMN, error));
    BatchOptions options = file_options(context);
    options.answer_column = given(context, OPT_ANSWER_COLUMN);
    options.target_column = given(context, OPT_TARGET_COLUMN);
    options.keeps_one = given(context, OPT_TOTALS_BY);
    options.keep = given(context, options.keeps_one ? OPT_TOTALS_BY : OPT_KEEP);
    options.needs_answer = needs_answer;
    options.lists_in_cells = given(context, OPT_EACH);
    options.rules = context->rules;
    options.target = context->any_target;
    options.rules_fixed = given(context, OPT_RULES);
    options.target_fixed = given(context, OPT_TARGET);
    options.pending = &context->out;
    Batch *batch;
    Status status = batch_open(given(context, OPT_BATCH), &options, &batch, error);
    context->batch = batch;
    if (status == HAND24_OK)
        status = handle_rows(context, batch, handle, state, error);
    context->batch = NULL;
    batch_close(batch);
    return status;
}
