/* hand24 solve: answers the hand on the command line, judge input, or a batch. */
#include "cli/hand_rows.h"
#include "cli/input.h"
#include "read/judge_input.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    Context *context;
    HandRows rows; /* its result also serves the text */
    bool noted_count;
} Solving;

static void print_text(Sink *out, const Result *result, int64_t asked) {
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

static Status answer_by_status(Context *context, const HandRows *rows, const BatchRow *row,
                               Error *error) {
    Puzzle puzzle = row_puzzle(row);
    bool solvable;
    TRY(engine_nearest(context->engine, &puzzle, rows->reach, &solvable, error));
    context_raise_exit(context, solvable ? EXIT_ANSWERED : EXIT_NEGATIVE);
    return HAND24_OK;
}

static bool writes_rows(const Context *context) {
    return context->format != FORMAT_TEXT && !context->options.quiet;
}

static Status begin(Context *context, void *rows, Error *error) {
    return writes_rows(context) ? hand_rows_begin(context, rows, error) : HAND24_OK;
}

static Status end(void *state, void *first, Error *error) {
    (void)first, (void)error;
    hand_rows_end(state);
    return HAND24_OK;
}

static Status solve_row(Context *context, const BatchRow *row, void *state, Error *error) {
    HandRows *rows = state;
    if (writes_rows(context))
        return hand_rows_add(context, rows, row, error);
    if (row->bad)
        return HAND24_OK;
    if (context->options.quiet)
        return answer_by_status(context, rows, row, error);
    TRY(hand_rows_answer(context, rows, row, rows->limit, error));
    print_text(&context->out, &rows->result, row->question.target);
    return print_steps_if_asked(context, &rows->result.puzzle, error);
}

static const RowCommand SOLVING = {{sizeof(HandRows), begin, end}, solve_row, false};

static Status solve_hand(void *state, const Hand *hand, bool count_beside_cards, Error *error) {
    Solving *solving = state;
    Context *context = solving->context;
    if (!context->engine) {
        TRY(context_open_engine(context, error));
        announce_rules(context);
        TRY(begin(context, &solving->rows, error));
    }
    if (count_beside_cards && !solving->noted_count) {
        report(
            "note: read %d as the number of cards, and %s as the hand; for one hand a line, use --batch -",
            hand->size, hand_key(hand).text);
        solving->noted_count = true;
    }
    BatchRow row = {.question = question_of(&(Puzzle){*hand, context->rules, context->target})};
    return solve_row(context, &row, &solving->rows, error);
}

static Status solve_judge_input(Solving *solving, Error *error) {
    Context *context = solving->context;
    if (isatty(STDIN_FILENO)) {
        fputs("Usage: hand24 [COMMAND] [OPTION]... [CARD]...\n", stderr);
        return BAD_INPUT(error, "give the cards of a hand; try 'hand24 2 6 10 K', 'hand24 play' or "
                                "'hand24 --help'");
    }
    if (rules_are_default(context)) /* this input is the contest problem, and flat is its rule */
        context->rules = HAND24_FLAT;
    Lines *lines;
    Status status =
        lines_open("-", NULL, (Pending){sink_flush_callback, &context->out}, &lines, error);
    if (status == HAND24_OK)
        status = judge_input_read(lines, context->card_flags, &context->out.failure, solve_hand,
                                  solving, error);
    lines_close(lines);
    return status;
}

static Status solve_all(Solving *solving, Error *error) {
    Context *context = solving->context;
    if (context->options.batch)
        return context_run_rows(context, &SOLVING, &solving->rows, error);
    if (context->arguments.operand_count == 0)
        return solve_judge_input(solving, error);
    Question question;
    Puzzle puzzle;
    TRY(context_read_question(context, &question, error));
    TRY(question_to_puzzle(&question, &puzzle, error));
    return solve_hand(solving, &puzzle.hand, false, error);
}

static Status run(Context *context, Error *error) {
    const Options *options = &context->options;
    Solving solving = {.context = context,
                       .rows = {.limit = options->count ? 0 : (size_t)options->limit.value,
                                .reach = (int32_t)options->within.value}};
    Status status = solve_all(&solving, error);
    hand_rows_end(&solving.rows);
    return status;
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
