#include "cli/input.h"

#include "read/judge_input.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    Context *context;
    const Asking *asking;
    TextAnswer *print;
    Pipeline *pipeline; /* once the input is understood, unless the answers are text */
    bool noted_count;
} Answering;

static Status start(Answering *answering, const Batch *batch, Error *error) {
    Context *context = answering->context;
    TRY(context_open_engine(context, error));
    if (context->format == FORMAT_TEXT && !context->options.quiet)
        return HAND24_OK;
    Outlet *outlet = context_outlet(context, "Answering");
    context->progress.enabled &=
        batch && !(text_is(text_of(context->options.batch), "-") && isatty(STDIN_FILENO));
    return questions_open(answering->asking, batch, outlet, &answering->pipeline, error);
}

static Status answer(Answering *answering, const BatchRow *row, Error *error) {
    Context *context = answering->context;
    if (!context->engine)
        TRY(start(answering, NULL, error));
    if (answering->pipeline)
        return questions_add(answering->pipeline, row, error);
    TRY(answering->print(context, answering->asking, row, error));
    return sink_status(&context->out);
}

/* Whoever writes the input may be waiting for the answers so far. */
static Status flush_answers(void *state, Error *error) {
    Answering *answering = state;
    if (answering->pipeline)
        TRY(pipeline_drain(answering->pipeline, error));
    progress_end(&answering->context->progress);
    sink_flush(&answering->context->out);
    return sink_status(&answering->context->out);
}

static Status answer_operands(Answering *answering, Error *error) {
    Context *context = answering->context;
    const char *name = context->command->name, *written = context->options.answer;
    size_t count = (size_t)context->arguments.operand_count;
    if (command_takes(context->command, OPTION(answer)) && !written)
        return BAD_INPUT(error, "%s needs cards and --answer TEXT, or --batch FILE", name);
    if (count == 0)
        return BAD_INPUT(error, "%s needs cards; see hand24 %s --help", name, name);
    Text *words = malloc(count * sizeof *words), text = text_if_any(written);
    if (!words)
        return NO_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        words[i] = text_of(context->arguments.operands[i]);
    BatchRow row = {.question = {.rules = context->rules, .target = context->any_target},
                    .answers = &text,
                    .answer_count = written != NULL};
    Status status = question_parse(&(WrittenQuestion){words, count, .flags = context->card_flags},
                                   &row.question, error);
    free(words);
    return status == HAND24_OK ? answer(answering, &row, error) : status;
}

static Status answer_case(void *state, const Hand *hand, bool count_beside_cards, Error *error) {
    Answering *answering = state;
    const Context *context = answering->context;
    if (count_beside_cards && !answering->noted_count)
        report(
            "note: read %d as the number of cards, and %s as the hand; for one hand a line, use --batch -",
            hand->size, hand_key(hand).text);
    answering->noted_count |= count_beside_cards;
    BatchRow row = {.question = question_of(&(Puzzle){*hand, context->rules, context->target})};
    return answer(answering, &row, error);
}

static Status answer_judge_input(Answering *answering, Error *error) {
    Context *context = answering->context;
    if (isatty(STDIN_FILENO)) {
        fputs("Usage: hand24 [COMMAND] [OPTION]... [CARD]...\n", stderr);
        return BAD_INPUT(error, "give the cards of a hand; try 'hand24 2 6 10 K', 'hand24 play' or "
                                "'hand24 --help'");
    }
    if (rules_are_default(context)) /* this input is the contest problem, and flat is its rule */
        context->rules = HAND24_FLAT;
    Lines *lines;
    Status status = lines_open("-", NULL, (Pending){flush_answers, answering}, &lines, error);
    if (status == HAND24_OK)
        status = judge_input_read(lines, context->card_flags, answer_case, answering, error);
    lines_close(lines);
    return status;
}

static Status read_delimiter(const char *text, char *delimiter, Error *error) {
    bool is_tab = text_is_any(text_of(text), WORDS("tab", "\\t", "\t"));
    *delimiter = (char)(is_tab ? '\t' : *text);
    bool is_sign = *text >= ' ' && *text <= '~' && !is_digit(*text) && !is_letter(*text);
    if (is_tab || (is_sign && *text != '"' && strlen(text) == 1))
        return HAND24_OK;
    return BAD_INPUT(error, "--delimiter takes tab, or one sign such as ; or |, and not '%s'",
                     text_excerpt(text_of(text)).text);
}

Status read_file_options(const Context *context, BatchOptions *options, Error *error) {
    const Options *given = &context->options;
    int format = -1;
    TRY(setting_choice((Setting){"--input-format", given->input_format},
                       WORDS("lines", "csv", "tsv", "jsonl", "json"), &format, error));
    *options = (BatchOptions){.format = (InputFormat)(INPUT_LINES + format),
                              .header = given->header      ? HEADER_FIRST
                                        : given->no_header ? HEADER_NONE
                                                           : HEADER_UNTOLD,
                              .hand_column = given->hand_column,
                              .target_last = given->target_last,
                              .records = given->records,
                              .encoding = given->encoding,
                              .card_flags = context->card_flags};
    if (given->delimiter)
        TRY(read_delimiter(given->delimiter, &options->delimiter, error));
    bool is_json = options->format >= INPUT_JSONL;
    if ((is_json || given->records) && (given->delimiter || options->header))
        return BAD_INPUT(error, "JSON has no delimiter and no header, so leave out %s",
                         given->delimiter ? "--delimiter"
                         : given->header  ? "--header"
                                          : "--no-header");
    const char *stray = options->format && !is_json && given->records          ? "--records"
                        : options->format == INPUT_LINES && given->hand_column ? "--hand-column"
                        : options->format == INPUT_LINES && given->delimiter   ? "--delimiter"
                                                                               : NULL;
    return stray ? BAD_INPUT(error, "%s does not go with --input-format %s", stray,
                             given->input_format)
                 : HAND24_OK;
}

static Status answer_batch(Answering *answering, Error *error) {
    Context *context = answering->context;
    const Options *given = &context->options;
    if (context->arguments.operand_count > 0)
        return BAD_INPUT(error, "give cards or --batch, not both");
    BatchOptions options;
    TRY(read_file_options(context, &options, error));
    options.answer_column = given->answer_column;
    options.target_column = given->target_column;
    options.keeps_one = given->totals_by;
    options.keep = options.keeps_one ? given->totals_by : given->keep;
    options.needs_answer = command_takes(context->command, OPTION(answer));
    options.keeps_only_utf8 = context->format == FORMAT_JSONL;
    options.rules = context->rules;
    options.target = context->any_target;
    options.rules_fixed = given->rules;
    options.target_fixed = given->target || !command_takes(context->command, OPTION(target));
    options.pending = (Pending){flush_answers, answering};
    Batch *batch;
    Status status = batch_open(given->batch, &options, &batch, error);
    if (status == HAND24_OK)
        status = start(answering, batch, error);
    if (status == HAND24_OK)
        status = questions_add_batch(answering->pipeline, batch, error);
    status = pipeline_close(answering->pipeline, status, error); /* it uses the batch's names */
    batch_close(batch);
    return status;
}

Status context_answer(Context *context, const Asking *asking, TextAnswer *print, Error *error) {
    Answering answering = {context, asking, .print = print};
    if (context->options.batch)
        return answer_batch(&answering, error);
    bool is_judge = context->command->reads_standard_input && context->arguments.operand_count == 0;
    Status status = (is_judge ? answer_judge_input : answer_operands)(&answering, error);
    return pipeline_close(answering.pipeline, status, error);
}
