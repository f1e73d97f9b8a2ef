#include "cli/hint.h"

#include "cli/input.h"
#include "pipeline/answers.h"

Status print_hint(Context *context, const Puzzle *puzzle, HintLevel level, Error *error) {
    Sink *out = &context->out;
    Hint hint;
    TRY(hint_for(context->engine, puzzle, level, &hint, error));
    if (!hint.solvable || level == HINT_WHETHER)
        sink_format(out, "%s %s make %d.\n", hand_key(&puzzle->hand).text,
                    hint.solvable ? "can" : "cannot", puzzle->target);
    for (const Step *step = hint.steps.steps; step < hint.steps.steps + hint.steps.count; step++)
        sink_format(out, "%s%s%s\n", level == HINT_FIRST_STEP ? "Start with " : "",
                    step_text(step).text,
                    step_drops_remainder(step) ? " (dropping the remainder)" : "");
    if (hint.solution.text[0])
        sink_format(out, "So %s = %d\n", hint.solution.text, puzzle->target);
    return HAND24_OK;
}

Status print_steps_if_asked(Context *context, const Puzzle *puzzle, Error *error) {
    if (!context->options.with_steps)
        return HAND24_OK;
    Result result = {0};
    Status status = solve_as_asked(context->engine, &(Asking){.fewest = context->options.fewest},
                                   *puzzle, 1, &result, error);
    if (status == HAND24_OK && result.listed > 0) {
        WorkingText working;
        solution_working(&working, result.solutions[0], puzzle, "\n");
        sink_format(&context->out, "%s\n", working.text);
    }
    result_free(&result);
    return status;
}

static Status print_text(Context *context, const Asking *asking, const BatchRow *row,
                         Error *error) {
    Puzzle puzzle = row_puzzle(row);
    return print_hint(context, &puzzle, asking->hint_level, error);
}

static Status run(Context *context, Error *error) {
    Asking asking = {&HINT_ROWS, .hint_level = (HintLevel)context->options.hint_level.value};
    return context_answer(context, &asking, print_text, error);
}

const Command HINT_COMMAND = {
    .name = "hint",
    .summary = "help with a hand, a little at a time",
    .usage = "Usage: hand24 hint [OPTION]... CARD...\n"
             "       hand24 hint [OPTION]... --batch FILE\n"
             "Help with a hand, giving away no more than is asked for.\n",
    .examples = "  hand24 hint 3 3 8 8\n"
                "  hand24 hint 3 3 8 8 --level 3\n",
    .options = OPTION_USES(PUZZLE_OPTIONS, OUTPUT_OPTIONS, CARD_OPTIONS, BATCH_OPTIONS,
                           TARGET_COLUMN_OPTION, TAKES(hint_level)),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
