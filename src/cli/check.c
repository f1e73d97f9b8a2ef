#include "cli/command.h"

#include "check/judge.h"

#include <stdio.h>

static const char HELP[] =
    "Usage: hand24 check [OPTION]... CARD... --answer TEXT\n"
    "       hand24 check [OPTION]... --batch FILE\n"
    "Judge answers exactly. Exit 1 if any is not correct.\n\n"
    "  --answer TEXT         an expression, or a claim such as 'no solution'\n"
    "  --extract             first find the final answer in a longer reply\n" HELP_RULES("classic")
        HELP_FACES_TEN
    "  --format FORMAT       text or json; or rows as tsv (default for --batch), csv or jsonl\n"
    "  --batch FILE          a row for each answer in FILE, or in standard input for -\n" HELP_HAND_COLUMN
    "  --answer-column COLUMN  the answer's column, by name or number\n"
    "  -q, --quiet           print nothing but bad rows\n" HELP_DB HELP_OUTPUT
    "\nVerdicts: correct, missed-solution, unreadable, not-allowed, wrong-cards,\n"
    "division-by-zero, wrong-value.\n"
    "\nExamples:\n"
    "  hand24 check 1 4 6 7 --answer '4/(7/6-1)'\n"
    "  hand24 check --batch replies.jsonl --extract\n";

static const char *const COLUMNS[] = {"rules", "target", "hand", "verdict",
                                      "value", "reason", "error"};

enum { VERDICT = 3, VALUE, REASON, ERROR };

typedef struct {
    Rows rows;
    size_t totals[VERDICT_COUNT];
    size_t bad_rows;
} Checking;

/* A list of answers is correct when each is, and else gets the verdict on the first that is not. */
static Status judge_row(Context *context, const BatchRow *row, Judgement *judgement, Error *error) {
    unsigned flags = (given(context, OPT_EXTRACT) ? HAND24_EXTRACT : 0) |
                     (given(context, OPT_FACES_TEN) ? HAND24_FACES_TEN : 0);
    size_t judged = 0;
    do {
        Text answer = row->answer_count ? row->answers[judged] : text_of("");
        TRY(judge_answer(context->engine, &row->puzzle, answer, (JudgeOptions){.flags = flags},
                         judgement, error));
    } while (++judged < row->answer_count && judgement->verdict == HAND24_CORRECT);

    if (judgement->verdict != HAND24_CORRECT && row->answer_count > 1) {
        Error reason;
        error_set(&reason, "answer %zu: %s", judged, judgement->reason);
        memcpy(judgement->reason, reason.message, sizeof judgement->reason);
    }
    context_raise_exit(context,
                       judgement->verdict == HAND24_CORRECT ? EXIT_ANSWERED : EXIT_NEGATIVE);
    return HAND24_OK;
}

static void print_text(Sink *out, const Judgement *judgement) {
    bool correct = judgement->verdict == HAND24_CORRECT;
    sink_coloured(out, correct ? COLOUR_GREEN : COLOUR_RED, verdict_name(judgement->verdict));
    sink_format(out, "%s%s\n", correct ? "" : ": ", judgement->reason);
}

static Status check_row(Context *context, const BatchRow *row, void *state, Error *error) {
    Checking *checking = state;
    bool quiet = given(context, OPT_QUIET);
    bool writes_rows = context->format != FORMAT_TEXT && !quiet;
    if (!row)
        return writes_rows ? rows_begin(&checking->rows, &context->out, context->format, COLUMNS,
                                        COUNT_OF(COLUMNS), error)
                           : HAND24_OK;

    Value values[COUNT_OF(COLUMNS)] = {0};
    Judgement judgement;
    Text message;
    puzzle_values(row, values);
    if (row->bad) {
        checking->bad_rows++;
        message = text_of(row->error.message);
        values[ERROR] = text_value(&message);
    } else {
        TRY(judge_row(context, row, &judgement, error));
        checking->totals[judgement.verdict]++;
        values[VERDICT] = word_value(verdict_name(judgement.verdict));
        values[VALUE] = word_value(judgement.value.text);
        message = text_of(judgement.reason);
        values[REASON] = message.length ? text_value(&message) : null_value();
        if (!writes_rows && !quiet)
            print_text(&context->out, &judgement);
    }
    if (writes_rows)
        rows_write(&checking->rows, values);
    return HAND24_OK;
}

static void print_totals(const Checking *checking) {
    for (Verdict verdict = HAND24_CORRECT; verdict <= HAND24_WRONG_VALUE; verdict++)
        fprintf(stderr, "%s%s %zu", verdict == HAND24_CORRECT ? "" : ", ", verdict_name(verdict),
                checking->totals[verdict]);
    fprintf(stderr, ", bad rows %zu\n", checking->bad_rows);
}

static Status check_batch(Context *context, Checking *checking, Error *error) {
    TRY(context_run_batch(context, true, check_row, checking, error));
    sink_flush(&context->out);
    if (!context->out.failure && !given(context, OPT_QUIET))
        print_totals(checking);
    return HAND24_OK;
}

static Status check_one(Context *context, Checking *checking, Error *error) {
    if (!given(context, OPT_ANSWER))
        return BAD_INPUT(error, "check needs cards and --answer TEXT, or --batch FILE");
    Text answer = text_of(given(context, OPT_ANSWER));
    BatchRow row = {.rules_known = true, .answers = &answer, .answer_count = 1};
    TRY(context_read_puzzle(context, &row.puzzle, error));
    TRY(context_open_engine(context, error));
    announce_rules(context);
    TRY(check_row(context, NULL, checking, error));
    return check_row(context, &row, checking, error);
}

static Status run(Context *context, Error *error) {
    const Arguments *arguments = &context->arguments;
    TRY(options_exclude(arguments, OPT_ANSWER, OPT_BATCH, error));
    TRY(options_exclude(arguments, OPT_QUIET, OPT_OUTPUT, error));
    TRY(option_needs(arguments, OPT_HAND_COLUMN, OPT_BATCH, error));
    TRY(option_needs(arguments, OPT_ANSWER_COLUMN, OPT_BATCH, error));
    Checking checking = {0};
    Status status = given(context, OPT_BATCH) ? check_batch(context, &checking, error)
                                              : check_one(context, &checking, error);
    rows_end(&checking.rows);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .summary = "judge an answer, or each answer in a file",
    .help = HELP,
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | TAKES(FACES_TEN) | TAKES(ANSWER) | TAKES(EXTRACT) |
               TAKES(BATCH) | TAKES(HAND_COLUMN) | TAKES(ANSWER_COLUMN) | TAKES(QUIET),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .rules = HAND24_CLASSIC,
    .takes_operands = true,
    .run = run,
};
