#include "cli/hint.h"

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

static Status run(Context *context, Error *error) {
    uint64_t level = HINT_WHETHER;
    Question question;
    Puzzle puzzle;
    TRY(option_number(&context->arguments, OPT_LEVEL, &level, error));
    TRY(context_read_question(context, &question, error));
    TRY(question_to_puzzle(&question, &puzzle, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    return print_hint(context, &puzzle, (HintLevel)level, error);
}

const Command HINT_COMMAND = {
    .name = "hint",
    .summary = "help with a hand, a little at a time",
    .usage = "Usage: hand24 hint [OPTION]... CARD...\n"
             "Help with a hand, giving away no more than is asked for.\n",
    .examples = "  hand24 hint 3 3 8 8\n"
                "  hand24 hint 3 3 8 8 --level 3\n",
    .rewordings =
        {[OPT_LEVEL] = {"N",
                        "1: whether it can be solved (default); 2: a first step; 3: all steps"}},
    .options = PUZZLE_OPTIONS | CARD_OPTIONS | TAKES(LEVEL),
    .rules = HAND24_CLASSIC,
    .takes_operands = true,
    .run = run,
};
