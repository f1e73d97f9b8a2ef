#include "cli/totals.h"

static const char HELP[] =
    "Usage: hand24 check [OPTION]... CARD... --answer TEXT\n"
    "       hand24 check [OPTION]... --batch FILE\n"
    "Judge answers exactly. Exit 1 if any is not correct.\n\n"
    "  --answer TEXT         an expression, or a claim such as 'no solution'\n"
    "  --extract             first find the final answer in a longer reply\n"
    "  --marker TEXT         find it after this marker alone, such as '<answer>' or '####'\n"
    "  --with-answer         add the text that was judged\n" HELP_RULES("classic") HELP_FACES_TEN
    "  --format FORMAT       text or json; or rows as tsv (default for --batch), csv or jsonl\n"
    "  --batch FILE          a row for each answer in FILE, or in standard input for -\n" HELP_BATCH
    "  --answer-column COLUMN  the answer's column\n"
    "  --each                a row for each item of a list of answers\n"
    "  --totals-by FIELD     instead, a row of totals for each value of FIELD\n"
    "  -q, --quiet           print nothing but bad rows\n" HELP_DB HELP_OUTPUT
    "\nVerdicts: correct, missed-solution, unreadable, not-allowed, wrong-cards,\n"
    "division-by-zero, wrong-value.\n"
    "\nExamples:\n"
    "  hand24 check 1 4 6 7 --answer '4/(7/6-1)'\n"
    "  hand24 check --batch replies.jsonl --extract\n"
    "  hand24 check --batch class.csv --totals-by Pupil\n";

enum { VERDICT = 3, VALUE, REASON, ERROR, ITEM, ANSWER, COLUMN_COUNT };

static const char *const COLUMNS[COLUMN_COUNT] = {"rules",  "target", "hand", "verdict", "value",
                                                  "reason", "error",  "item", "answer"};

typedef struct {
    Context *context;
    JudgeOptions options;
    bool writes_rows;
    BatchRows table;
    Totals totals;
} Checking;

static Status begin(Checking *checking, Error *error) {
    Context *context = checking->context;
    if (given(context, OPT_QUIET) || context->format == FORMAT_TEXT)
        return HAND24_OK;
    if (given(context, OPT_TOTALS_BY))
        return totals_begin_groups(context, &checking->table, error);
    checking->writes_rows = true;
    const char *columns[COLUMN_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        if (i <= ERROR || given(context, i == ITEM ? OPT_EACH : OPT_WITH_ANSWER))
            columns[count++] = COLUMNS[i];
    return batch_rows_begin(context, &checking->table, columns, count, error);
}

/* With no judgement, the row is a bad one. */
static void write_row(Checking *checking, const BatchRow *row, const Judgement *judgement,
                      size_t item) {
    Value values[COLUMN_COUNT] = {0};
    Text message = text_of(judgement ? judgement->reason : row->error.message);
    puzzle_values(row, values);
    values[judgement ? REASON : ERROR] = message.length ? text_value(&message) : null_value();
    if (judgement) {
        values[VERDICT] = word_value(verdict_name(judgement->verdict));
        values[VALUE] = word_value(judgement->value.text);
        values[ITEM] = row->answer_count ? integer_value((int64_t)item + 1) : null_value();
        values[given(checking->context, OPT_EACH) ? ANSWER : ITEM] = text_value(&judgement->answer);
    }
    batch_rows_write(&checking->table, row->kept, values);
}

static void print_text(Context *context, const Judgement *judgement) {
    Sink *out = &context->out;
    bool correct = judgement->verdict == HAND24_CORRECT;
    sink_coloured(out, correct ? COLOUR_GREEN : COLOUR_RED, verdict_name(judgement->verdict));
    sink_format(out, "%s%s\n", correct ? "" : ": ", judgement->reason);
    if (given(context, OPT_WITH_ANSWER)) {
        sink_string(out, "answer: ");
        sink_clean(out, judgement->answer);
        sink_char(out, '\n');
    }
}

/* A list is correct when each answer is, and else gets the verdict on the first that is not. */
static Status judge_list(Checking *checking, const BatchRow *row, size_t first, size_t count,
                         Judgement *judgement, Error *error) {
    size_t judged = 0;
    do {
        Text answer = row->answer_count ? row->answers[first + judged] : text_of("");
        TRY(judge_answer(checking->context->engine, &row->puzzle, answer, checking->options,
                         judgement, error));
    } while (++judged < count && judgement->verdict == HAND24_CORRECT);

    if (judgement->verdict != HAND24_CORRECT && count > 1) {
        Error reason;
        error_set(&reason, "answer %zu: %s", judged, judgement->reason);
        memcpy(judgement->reason, reason.message, sizeof judgement->reason);
    }
    return HAND24_OK;
}

static Status judge_row(Checking *checking, const BatchRow *row, size_t *answers, size_t *correct,
                        Error *error) {
    Context *context = checking->context;
    bool each = given(context, OPT_EACH) && row->answer_count > 0;
    *answers = each ? row->answer_count : 1;
    for (size_t item = 0; item < *answers; item++) {
        Judgement judgement;
        TRY(judge_list(checking, row, item, each ? 1 : row->answer_count, &judgement, error));
        checking->totals.verdicts[judgement.verdict]++;
        *correct += judgement.verdict == HAND24_CORRECT;
        if (checking->writes_rows)
            write_row(checking, row, &judgement, item);
        else if (context->format == FORMAT_TEXT && !given(context, OPT_QUIET))
            print_text(context, &judgement);
    }
    checking->totals.records++;
    checking->totals.records_with_any_correct += *correct > 0;
    context_raise_exit(context, *correct == *answers ? EXIT_ANSWERED : EXIT_NEGATIVE);
    return HAND24_OK;
}

static Status check_row(Context *context, const BatchRow *row, void *state, Error *error) {
    Checking *checking = state;
    if (!row)
        return begin(checking, error);
    size_t answers = 0, correct = 0;
    checking->totals.bad_rows += row->bad;
    if (!row->bad)
        TRY(judge_row(checking, row, &answers, &correct, error));
    else if (checking->writes_rows)
        write_row(checking, row, NULL, 0);
    return given(context, OPT_TOTALS_BY) && row->kept
               ? totals_add_to_group(&checking->totals, row->kept[0], answers, correct, error)
               : HAND24_OK;
}

static Status check_batch(Context *context, Checking *checking, Error *error) {
    TRY(context_run_batch(context, true, check_row, checking, error));
    if (given(context, OPT_QUIET))
        return HAND24_OK;
    totals_write_groups(&checking->totals, &checking->table);
    sink_flush(&context->out);
    if (!context->out.failure)
        totals_print(&checking->totals, given(context, OPT_EACH));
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
    TRY(begin(checking, error));
    return check_row(context, &row, checking, error);
}

#define BATCH_ONLY (BATCH_OPTIONS | TAKES(ANSWER_COLUMN) | TAKES(EACH) | TAKES(TOTALS_BY))

static Status run(Context *context, Error *error) {
    const Arguments *arguments = &context->arguments;
    TRY(options_exclude(arguments, OPT_ANSWER, OPT_BATCH, error));
    TRY(options_exclude(arguments, OPT_QUIET, OPT_OUTPUT, error));
    TRY(options_exclude(arguments, OPT_TOTALS_BY, OPT_KEEP, error));
    TRY(options_exclude(arguments, OPT_TOTALS_BY, OPT_WITH_ANSWER, error));
    TRY(options_need(arguments, BATCH_ONLY, OPT_BATCH, error));
    unsigned flags = (given(context, OPT_EXTRACT) ? HAND24_EXTRACT : 0) |
                     (given(context, OPT_FACES_TEN) ? HAND24_FACES_TEN : 0);
    Checking checking = {.context = context, .options = {flags, given(context, OPT_MARKER)}};
    Status status = given(context, OPT_BATCH) ? check_batch(context, &checking, error)
                                              : check_one(context, &checking, error);
    batch_rows_end(&checking.table);
    totals_free(&checking.totals);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .summary = "judge an answer, or each answer in a file",
    .help = HELP,
    .options = PUZZLE_OPTIONS | OUTPUT_OPTIONS | BATCH_ONLY | TAKES(FACES_TEN) | TAKES(ANSWER) |
               TAKES(EXTRACT) | TAKES(MARKER) | TAKES(WITH_ANSWER) | TAKES(QUIET),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .rules = HAND24_CLASSIC,
    .takes_operands = true,
    .run = run,
};
