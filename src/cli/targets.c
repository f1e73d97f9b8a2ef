/* hand24 targets: lists what each hand can make. */
#include "cli/input.h"
#include "core/ranges.h"
#include "pipeline/answers.h"

static Status print_text(Context *context, const Asking *asking, const BatchRow *row,
                         Error *error) {
    static char list[TARGETS_TEXT_MAX(HIGHEST_REACH)];
    Span span = asking->range;
    bool made = !context->options.missing;
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    TRY(engine_question_targets(context->engine, &row->question, span.high, NULL, bits, error));
    int32_t count = targets_count(bits, span);
    sink_text(&context->out, (Text){list, (size_t)(targets_format(list, bits, span, made) - list)});
    sink_format(&context->out, "\n%d\n", made ? count : span_size(span) - count);
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    const char *range = context->options.range;
    Asking asking = {&TARGET_ROWS, .range = STORED_SPAN};
    if (range)
        TRY(span_parse("--range", text_of(range), 1, HIGHEST_REACH, &asking.range, error));
    return context_answer(context, &asking, print_text, error);
}

const Command TARGETS_COMMAND = {
    .name = "targets",
    .summary = "list every target that a hand can make",
    .usage =
        "Usage: hand24 targets [OPTION]... CARD...\n"
        "       hand24 targets [OPTION]... --batch FILE\n"
        "List the targets that 2 to 6 cards can make, as ranges, and then their count.\n"
        "Under rules that only find takes, it takes as many cards as it can search completely.\n",
    .examples = "  hand24 targets 1 2 5 8 --range 1-100\n"
                "  hand24 targets 3 6 25 50 75 100 --rules countdown --range 101-999 --missing\n",
    .card_flags = CARDS_ANY_RULES,
    .options = OPTION_USES(TAKES(rules), TAKES(db), TAKES(source), OUTPUT_OPTIONS, CARD_OPTIONS,
                           BATCH_OPTIONS, TAKES(range), TAKES(missing)),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
