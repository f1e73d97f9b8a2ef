/* hand24 find: one solution for each hand, however long it is and whatever operators it may use. */
#include "cli/input.h"
#include "pipeline/answers.h"

#include <inttypes.h>
#include <unistd.h>

static Status print_text(Context *context, const Asking *asking, const BatchRow *row,
                         Error *error) {
    const Question *question = &row->question;
    FindResult found;
    TRY(find_one(question, asking->within, &(Effort){.left = asking->effort}, &found, error));
    Sink *out = &context->out;
    if (found.outcome != HAND24_FOUND) {
        sink_format(out, "%s\n", outcome_name(found.outcome));
        sink_flush(out);
        if (found.outcome == HAND24_UNKNOWN && !context->options.effort.is_given &&
            isatty(STDERR_FILENO))
            report("note: there may still be a solution; --effort 10 searches ten times as long");
        return HAND24_OK;
    }
    sink_string(out, formula_text(&found.formula).text);
    if (formula_value(&found.formula) != question->target)
        sink_format(out, " = %" PRId64, formula_value(&found.formula));
    sink_char(out, '\n');
    if (!context->options.with_steps)
        return HAND24_OK;
    char *working = formula_working(&found.formula, &question->cards, "\n");
    if (!working)
        return NO_MEMORY(error);
    sink_string(out, working);
    sink_char(out, '\n');
    free(working);
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    const Options *options = &context->options;
    if (!options->batch || options->rules)
        TRY(find_check_rules(context->rules, error));
    Asking asking = {&FIND_ROWS, .within = (int32_t)options->within.value,
                     .effort = (int64_t)options->effort.value * USUAL_EFFORT};
    return context_answer(context, &asking, print_text, error);
}

const Command FIND_COMMAND = {
    .name = "find",
    .summary = "give one solution, for up to 100 numbers, or with powers, roots and factorials",
    .usage = "Usage: hand24 find [OPTION]... NUMBER...\n"
             "       hand24 find [OPTION]... --batch FILE\n"
             "Print one solution for 1 to 100 numbers. After a complete search without one, print\n"
             "'no solution'; after a search that gave up, print 'unknown'.\n",
    .examples = "  hand24 find 1 5 11 13 --rules classic:pow\n"
                "  hand24 find 4 4 4 4 --target 73 --rules classic:pow:sqrt:fact:join\n"
                "  hand24 find --digits 4729 --target 10 --rules classic:ordered\n"
                "  hand24 find --batch puzzles.jsonl --format jsonl\n",
    .card_flags = CARDS_LARGE | CARDS_LONE | CARDS_ANY_RULES,
    .options = OPTION_USES(TAKES(rules), TAKES(target), OUTPUT_OPTIONS, CARD_OPTIONS, BATCH_OPTIONS,
                           TARGET_COLUMN_OPTION, TAKES(within), TAKES(effort), TAKES(with_steps)),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
