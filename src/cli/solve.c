/* hand24 solve: answers the hand on the command line, judge input, or a batch. */
#include "cli/hint.h"
#include "cli/input.h"
#include "pipeline/answers.h"

#include <inttypes.h>
#include <stdio.h>

static void print_solutions(Sink *out, const Result *result, int64_t asked) {
    char ending[sizeof " = 1000000000\n" + 1] = "\n";
    if (result->puzzle.target != asked)
        snprintf(ending, sizeof ending, " = %d\n", result->puzzle.target);
    size_t ending_length = strlen(ending);
    Printer printer = printer_for(&result->puzzle.hand);
    for (size_t i = 0; i < result->listed && !out->failure; i++) {
        char *end = printer_write(&printer, result->solutions[i],
                                  sink_room(out, SOLUTION_TEXT_MAX + sizeof ending));
        memcpy(end, ending, sizeof ending);
        sink_advance(out, end + ending_length);
    }
    sink_format(out, "%" PRIu64 "\n", result->count);
}

static Status print_text(Context *context, const Asking *asking, const BatchRow *row,
                         Error *error) {
    Result result = {0};
    Status status =
        solve_as_asked(context->engine, asking, row_puzzle(row), asking->limit, &result, error);
    if (status == HAND24_OK) {
        print_solutions(&context->out, &result, row->question.target);
        status = print_steps_if_asked(context, &result.puzzle, error);
    }
    result_free(&result);
    return status;
}

static Status run(Context *context, Error *error) {
    const Options *options = &context->options;
    Asking asking = {options->quiet                   ? &SOLVABILITY
                     : context->format == FORMAT_JSON ? &SOLVE_IN_FULL
                                                      : &SOLVE_ROWS,
                     .limit = options->count ? 0 : (size_t)options->limit.value,
                     .fewest = options->fewest, .within = (int32_t)options->within.value};
    return context_answer(context, &asking, print_text, error);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .summary = "list the solutions of a hand, or of each hand in a file (the default)",
    .usage = "Usage: hand24 [solve] [OPTION]... CARD...\n"
             "       hand24 [solve] [OPTION]... --batch FILE\n"
             "List all solutions of a hand, then their count. With no cards, read judge input:\n"
             "a count from 4 to 8, then that many cards. Its rules default to flat.\n",
    .examples = "  hand24 3 3 8 8\n"
                "  hand24 solve 2 6 10 K --rules flat\n"
                "  hand24 solve 3 6 25 50 75 100 --rules countdown --target 952 --within 10\n"
                "  hand24 solve --batch hands.csv --format jsonl\n",
    .options = OPTION_USES(PUZZLE_OPTIONS, OUTPUT_OPTIONS, CARD_OPTIONS, BATCH_OPTIONS,
                           TARGET_COLUMN_OPTION, TAKES(count, EXCLUDES(limit)), TAKES(limit),
                           TAKES(with_solutions), TAKES(with_steps), TAKES(source), TAKES(within),
                           TAKES(fewest),
                           TAKES(quiet, EXCLUDES(output),
                                 HELP(NULL, "print nothing; exit 1 if there is no solution"))),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .reads_standard_input = true,
    .run = run,
};
