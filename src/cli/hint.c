#include "cli/hint.h"

#include "core/step.h"

static const char HELP[] =
    "Usage: hand24 hint [OPTION]... CARD...\n"
    "Help with a hand, giving away no more than is asked for.\n\n"
    "  --level N             1: whether it can be solved (default); 2: a first step;\n"
    "                        3: the simplest solution, step by step\n" HELP_RULES("classic")
        HELP_FACES_TEN HELP_DB "\nExamples:\n"
                               "  hand24 hint 3 3 8 8\n"
                               "  hand24 hint 3 3 8 8 --level 3\n";

static void print_step(Sink *out, const Step *step) {
    sink_format(out, "%s%s\n", step_text(step).text,
                step_drops_remainder(step) ? " (dropping the remainder)" : "");
}

static void print_steps(Sink *out, const Result *result, HintLevel level) {
    SolutionText solution = solution_text(result->solutions[0], &result->puzzle.hand);
    Steps steps = solution_steps(result->solutions[0], &result->puzzle.hand, result->puzzle.rules);
    if (level == HINT_FIRST_STEP && steps.count > 0) {
        sink_string(out, "Start with ");
        print_step(out, &steps.steps[0]);
        return;
    }
    for (int i = 0; i < steps.count; i++)
        print_step(out, &steps.steps[i]);
    sink_format(out, "So %s = %d\n", solution.text, result->puzzle.target);
}

Status print_hint(Context *context, const Puzzle *puzzle, HintLevel level, Error *error) {
    bool solvable;
    TRY(engine_can_solve(context->engine, puzzle, &solvable, error));
    if (!solvable || level == HINT_WHETHER) {
        sink_format(&context->out, "%s %s make %d.\n", hand_key(&puzzle->hand).text,
                    solvable ? "can" : "cannot", puzzle->target);
        return HAND24_OK;
    }
    Result result = {0};
    Status status = engine_answer(context->engine, puzzle, 1, &result, error);
    if (status == HAND24_OK)
        print_steps(&context->out, &result, level);
    result_free(&result);
    return status;
}

static Status run(Context *context, Error *error) {
    uint64_t level = HINT_WHETHER;
    Puzzle puzzle;
    TRY(option_number(&context->arguments, OPT_LEVEL, HINT_WHETHER, HINT_ALL_STEPS, &level, error));
    TRY(context_read_puzzle(context, &puzzle, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    return print_hint(context, &puzzle, (HintLevel)level, error);
}

const Command HINT_COMMAND = {
    .name = "hint",
    .summary = "help with a hand, a little at a time",
    .help = HELP,
    .options = PUZZLE_OPTIONS | TAKES(FACES_TEN) | TAKES(LEVEL),
    .rules = HAND24_CLASSIC,
    .takes_operands = true,
    .run = run,
};
