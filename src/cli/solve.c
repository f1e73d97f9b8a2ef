#include "cli/hand_rows.h"

#include "io/judge_input.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static const char HELP[] =
    "Usage: hand24 [solve] [OPTION]... CARD...\n"
    "       hand24 [solve] [OPTION]... --batch FILE\n"
    "List all solutions of a hand, then their count. With no cards, read judge input:\n"
    "a count from 4 to 8, then that many cards.\n\n" HELP_RULES("flat") HELP_FACES_TEN
    "  --count               print only the count\n"
    "  --limit N             list the first N solutions, then the full count\n"
    "  -q, --quiet           print nothing; exit 1 if there is no solution\n"
    "  --format FORMAT       text or json; or rows as tsv (default for --batch), csv or jsonl\n"
    "  --batch FILE          a row for each hand in FILE, or in standard input for -\n" HELP_BATCH
    "  --with-solutions      add the list of solutions to each row\n"
    "  --source SOURCE       auto (default), database or live\n" HELP_DB HELP_OUTPUT "\nExamples:\n"
    "  hand24 2 6 10 K\n"
    "  hand24 solve 3 3 8 8 --rules classic\n"
    "  hand24 solve --batch hands.csv --rules classic --format jsonl\n";

typedef struct {
    Context *context;
    size_t limit;
    HandRows table; /* its result also serves the other formats */
    bool noted_count;
} Solving;

static void print_text(Sink *out, const Result *result) {
    Printer printer = printer_for(&result->puzzle.hand);
    for (size_t i = 0; i < result->listed && !out->failure; i++) {
        char *end =
            printer_write(&printer, result->solutions[i], sink_room(out, SOLUTION_TEXT_MAX));
        *end = '\n';
        sink_advance(out, end + 1);
    }
    sink_format(out, "%" PRIu64 "\n", result->count);
}

static Status print_json(Sink *out, const Result *result, Error *error) {
    static const char *const KEYS[] = {"hand",           "rules",     "target",     "solvable",
                                       "solution_count", "solutions", "difficulty", "source"};
    const Value values[COUNT_OF(KEYS)] = {hand_value(&result->puzzle.hand),
                                          rules_value(result->puzzle.rules),
                                          integer_value(result->puzzle.target),
                                          truth_value(result->count > 0),
                                          integer_value((int64_t)result->count),
                                          solutions_value(result),
                                          difficulty_value(result),
                                          word_value(result->from_database ? "database" : "live")};
    Rows rows;
    Status status = rows_begin(&rows, out, FORMAT_JSON, KEYS, COUNT_OF(KEYS), error);
    if (status == HAND24_OK)
        rows_write(&rows, values);
    rows_end(&rows);
    return status;
}

static bool writes_rows(const Context *context) {
    return format_is_rows(context) && !given(context, OPT_QUIET);
}

static Status solve_row(Context *context, const BatchRow *row, void *state, Error *error) {
    Solving *solving = state;
    if (writes_rows(context))
        return row ? hand_rows_add(context, &solving->table, row, error)
                   : hand_rows_begin(context, &solving->table, solving->limit, error);
    if (!row || row->bad)
        return HAND24_OK;
    if (given(context, OPT_QUIET)) {
        bool solvable;
        TRY(engine_can_solve(context->engine, &row->puzzle, &solvable, error));
        context_raise_exit(context, solvable ? EXIT_ANSWERED : EXIT_NEGATIVE);
        return HAND24_OK;
    }
    Result *result = &solving->table.result;
    TRY(engine_answer(context->engine, &row->puzzle, solving->limit, result, error));
    if (context->format == FORMAT_JSON)
        return print_json(&context->out, result, error);
    print_text(&context->out, result);
    return HAND24_OK;
}

static Status solve_hand(void *state, const Hand *hand, bool count_beside_cards, Error *error) {
    Solving *solving = state;
    Context *context = solving->context;
    if (!context->engine) {
        TRY(context_open_engine(context, error));
        announce_rules(context);
        TRY(solve_row(context, NULL, solving, error));
    }
    if (count_beside_cards && !solving->noted_count) {
        report(
            "note: read %d as the number of cards, and %s as the hand; for one hand a line, use --batch -",
            hand->size, hand_key(hand).text);
        solving->noted_count = true;
    }
    BatchRow row = {.puzzle = {*hand, context->rules, context->target}, .rules_known = true};
    return solve_row(context, &row, solving, error);
}

static Status solve_judge_input(Solving *solving, Error *error) {
    Context *context = solving->context;
    if (isatty(STDIN_FILENO)) {
        fputs("Usage: hand24 [COMMAND] [OPTION]... [CARD]...\n", stderr);
        return BAD_INPUT(error, "give the cards of a hand; try 'hand24 2 6 10 K', 'hand24 play' or "
                                "'hand24 --help'");
    }
    Lines *lines;
    Status status = lines_open("-", NULL, &context->out, &lines, error);
    if (status == HAND24_OK)
        status = judge_input_read(lines, given(context, OPT_FACES_TEN), &context->out, solve_hand,
                                  solving, error);
    lines_close(lines);
    return status;
}

static Status solve_all(Solving *solving, Error *error) {
    Context *context = solving->context;
    if (given(context, OPT_BATCH))
        return context_run_batch(context, false, solve_row, solving, error);
    if (context->arguments.operand_count == 0)
        return solve_judge_input(solving, error);
    Puzzle puzzle;
    TRY(context_read_puzzle(context, &puzzle, error));
    return solve_hand(solving, &puzzle.hand, false, error);
}

static Status run(Context *context, Error *error) {
    const Arguments *arguments = &context->arguments;
    uint64_t limit = given(context, OPT_COUNT) ? 0 : LIST_ALL;
    TRY(options_need(arguments, BATCH_OPTIONS, OPT_BATCH, error));
    TRY(options_exclude(arguments, OPT_COUNT, OPT_LIMIT, error));
    TRY(options_exclude(arguments, OPT_QUIET, OPT_OUTPUT, error));
    TRY(option_number(arguments, OPT_LIMIT, 0, LIST_ALL, &limit, error));
    Solving solving = {.context = context, .limit = (size_t)limit};
    Status status = solve_all(&solving, error);
    hand_rows_end(&solving.table);
    return status;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .summary = "list the solutions of a hand, or of each hand in a file (the default)",
    .help = HELP,
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | TAKES(FACES_TEN) | TAKES(COUNT) | TAKES(LIMIT) |
               TAKES(QUIET) | BATCH_OPTIONS | TAKES(WITH_SOLUTIONS) | TAKES(SOURCE),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .rules = HAND24_FLAT,
    .takes_operands = true,
    .run = run,
};
