/* hand24 moves: lists the next steps from a position. */
#include "cli/input.h"
#include "pipeline/answers.h"

static Status print_text(Context *context, const Asking *asking, const BatchRow *row,
                         Error *error) {
    (void)asking;
    const Question *question = &row->question;
    Sink *out = &context->out;
    Moves moves;
    TRY(moves_find(&question->cards, question->rules, question->target, &moves, error));
    for (size_t i = 0; i < moves.count; i++) {
        Position left;
        position_after(&moves.position, &moves.steps[i], &left);
        bool wins = i < moves.winning;
        sink_coloured(out, wins ? COLOUR_GREEN : COLOUR_RED, wins ? "wins " : "loses");
        sink_format(out, "  %s (left: %s)\n", step_text(&moves.steps[i]).text,
                    position_text(&left).text);
    }
    sink_format(out, "%s: %zu winning, %zu losing\n", moves.solvable ? "solvable" : "unsolvable",
                moves.winning, moves.count - moves.winning);
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    if (!context->options.batch || context->options.rules)
        TRY(position_check_rules(context->rules, error));
    bool has_lists = FORMATS[context->format].rows == &JSON_ROWS;
    Asking asking = {.kind = has_lists ? &MOVE_LISTS : &MOVE_COUNTS};
    return context_answer(context, &asking, print_text, error);
}

const Command MOVES_COMMAND = {
    .name = "moves",
    .summary = "list the next steps from a position, and which of them win",
    .usage =
        "Usage: hand24 moves [OPTION]... NUMBER...\n"
        "       hand24 moves [OPTION]... --batch FILE\n"
        "List each distinct next step from 1 to 6 numbers, which may be negative, fractions or\n"
        "decimals. A step wins if the target can still be made after it.\n",
    .examples = "  hand24 moves 8/3 3 8\n"
                "  hand24 moves -4 2 7 --target 20 --format json\n",
    .card_flags = CARDS_LARGE | CARDS_POSITION,
    .options = OPTION_USES(TAKES(rules), TAKES(target), OUTPUT_OPTIONS, TAKES(faces_ten),
                           BATCH_OPTIONS, TARGET_COLUMN_OPTION),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
