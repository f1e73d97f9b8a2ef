/* hand24 check: judges one answer, or each answer in a file. */
#include "check/answer_list.h"
#include "cli/input.h"
#include "cli/totals.h"

#include <stdio.h>

static const Wording WORDING = {
    "--rules ",
    "",
    {[ADVICE_BRACKETS] = "--rules classic does",
     [ADVICE_EXTRACT] = "for a whole reply, use --extract",
     [ADVICE_STEPS] = "for working, use --steps",
     [ADVICE_EXTRACT_OR_STEPS] = "for a whole reply, use --extract; for working, --steps"}};

typedef struct {
    Context *context;
    JudgeOptions options;
    bool prints_text;
    bool writes_rows;
    RowTable table;
    Totals totals;
    ListJudgement latest;
    Buffer reason;
    int64_t lost_at;
} Checking;

static Status begin(Context *context, void *state, Error *error) {
    Checking *checking = state;
    checking->context = context;
    RowTable *table = &checking->table;
    if (context->options.steps && context->options.rules)
        TRY(position_check_rules(context->rules, error));
    checking->prints_text = context->format == FORMAT_TEXT && !context->options.quiet;
    if (context->options.quiet || context->format == FORMAT_TEXT)
        return HAND24_OK;
    checking->writes_rows = !context->options.totals_by;
    if (checking->writes_rows) {
        TABLE_ADD(table, COL_RULES, COL_TARGET, COL_HAND, COL_VERDICT, COL_VALUE, COL_REASON,
                  COL_ERROR);
        table_add_if(table, context->options.steps, COL_STEP);
        table_add_if(table, context->options.steps, COL_LOST_AT);
        table_add_if(table, context->options.near.is_given, COL_DISTANCE);
        table_add_if(table, context->options.each, COL_ITEM);
        table_add_if(table, context->options.with_answer, COL_ANSWER);
    } else {
        TABLE_ADD(table, COL_ANSWERS, COL_CORRECT);
    }
    return table_begin(table, context, error);
}

/* A number in JSON too, so one that is no whole number is only as exact as a double. */
static Value distance_value(const Judgement *judgement, int64_t target, ExactText *digits) {
    if (!*judgement->value.text)
        return null_value();
    Exact distance = exact_distance(&judgement->exact_value, target);
    exact_format(digits->text, &distance);
    if (!exact_is_whole(&distance))
        snprintf(digits->text, sizeof digits->text, "%.15g", exact_as_double(&distance));
    return (Value){VALUE_DECIMAL, .word = digits->text};
}

static void write_row(Checking *checking, const BatchRow *row, size_t item) {
    const Judgement *judgement = &checking->latest.judgement;
    Value *cells = checking->table.cells;
    Text reason = buffer_text(&checking->reason);
    ExactText distance;
    table_set_row(&checking->table, row);
    cells[COL_ITEM] = row->answer_count ? integer_value((int64_t)item + 1) : null_value();
    if (!row->bad) {
        cells[COL_VERDICT] = word_value(verdict_name(judgement->verdict));
        cells[COL_VALUE] = word_value(judgement->value.text);
        cells[COL_REASON] = reason.length ? text_value(&reason) : null_value();
        cells[COL_STEP] = judgement->step ? integer_value((int64_t)judgement->step) : null_value();
        cells[COL_LOST_AT] =
            checking->lost_at == NEVER_LOST ? null_value() : integer_value(checking->lost_at);
        if (checking->context->options.near.is_given)
            cells[COL_DISTANCE] = distance_value(judgement, row->question.target, &distance);
        cells[COL_ANSWER] = text_value(&judgement->answer);
    }
    table_write(&checking->table, row->kept);
}

static void print_text(const Checking *checking) {
    const Judgement *judgement = &checking->latest.judgement;
    Sink *out = &checking->context->out;
    bool correct = judgement->verdict == HAND24_CORRECT;
    sink_coloured(out, correct ? COLOUR_GREEN : COLOUR_RED, verdict_name(judgement->verdict));
    sink_format(out, "%s%s\n", correct ? "" : ": ", checking->reason.text);
    if (!correct && checking->lost_at > 0)
        sink_format(out, "The target could no longer be made after step %lld.\n",
                    (long long)checking->lost_at);
    if (checking->context->options.with_answer) {
        sink_string(out, "answer: ");
        sink_clean(out, judgement->answer);
        sink_char(out, '\n');
    }
}

static Status judge_items(Checking *checking, const BatchRow *row, size_t first, size_t count,
                          Error *error) {
    const Judgement *judgement = &checking->latest.judgement;
    Buffer *reason = &checking->reason;
    static const Text NO_ANSWER = {"", 0};
    TRY(judge_list(checking->context->engine, &row->question,
                   count ? row->answers + first : &NO_ANSWER, count ? count : 1, checking->options,
                   &checking->latest, error));

    /* It may take a search, so it is worked out only if it will be shown. */
    checking->lost_at = NEVER_LOST;
    if (checking->writes_rows || (checking->prints_text && judgement->verdict != HAND24_CORRECT))
        TRY(judge_lost_at(&row->question, checking->options.flags, judgement, &checking->lost_at,
                          error));
    judgement_reason(judgement, &WORDING, reason);
    if (judgement->verdict != HAND24_CORRECT && count > 1 && checking->latest.item > 0) {
        Buffer numbered = {0};
        BUFFER_ADD(&numbered, "answer ", DIGITS(checking->latest.item), ": ", reason->text);
        *reason = numbered;
    }
    return HAND24_OK;
}

static void add_bad_row(Checking *checking, const BatchRow *row, size_t item) {
    checking->totals.bad_rows++;
    if (checking->writes_rows)
        write_row(checking, row, item);
}

/* An answer that cannot be judged spoils only its own row. */
static Status check_item(Checking *checking, const BatchRow *row, size_t item, size_t count,
                         Tally *tally, Error *error) {
    Context *context = checking->context;
    Status status = judge_items(checking, row, item, count, error);
    if (status != HAND24_OK) {
        BatchRow spoilt;
        TRY(context_spoil_row(context, &row, &spoilt, status, error));
        add_bad_row(checking, row, item);
        return HAND24_OK;
    }
    Verdict verdict = checking->latest.judgement.verdict;
    checking->totals.verdicts[verdict]++;
    tally->answers++;
    tally->correct += verdict == HAND24_CORRECT;
    context_raise_exit(context, verdict == HAND24_CORRECT ? EXIT_ANSWERED : EXIT_NEGATIVE);
    if (checking->writes_rows)
        write_row(checking, row, item);
    else if (checking->prints_text)
        print_text(checking);
    return HAND24_OK;
}

static Status check_row(Context *context, const BatchRow *row, void *state, Error *error) {
    Checking *checking = state;
    Tally tally = {0};
    bool each = context->options.each && row->answer_count > 0;
    if (row->bad)
        add_bad_row(checking, row, 0);
    for (size_t item = 0; !row->bad && item < (each ? row->answer_count : 1); item++)
        TRY(check_item(checking, row, item, each ? 1 : row->answer_count, &tally, error));
    return totals_add_record(&checking->totals, context->options.totals_by ? row->kept : NULL,
                             row->number, tally, error);
}

static Status end(void *state, void *first, Error *error) {
    Checking *checking = state;
    Status status =
        first ? totals_merge(&((Checking *)first)->totals, &checking->totals, error) : HAND24_OK;
    table_end(&checking->table);
    free(checking->latest.lines);
    totals_free(&checking->totals);
    return status;
}

static const RowCommand CHECKING = {{sizeof(Checking), begin, end}, check_row, true};

static Status check_all(Context *context, Checking *checking, Error *error) {
    TRY(context_run_rows(context, &CHECKING, checking, error));
    if (context->options.quiet || !context->options.batch)
        return HAND24_OK;
    totals_write_groups(&checking->totals, &checking->table);
    sink_flush(&context->out);
    if (!context->out.failure)
        totals_print(&checking->totals, context->options.steps, context->options.near.is_given,
                     context->options.each);
    return HAND24_OK;
}

static Status run(Context *context, Error *error) {
    const Options *options = &context->options;
    unsigned flags =
        (options->extract ? HAND24_EXTRACT : 0) | (options->unary_minus ? HAND24_UNARY_MINUS : 0) |
        (options->steps ? HAND24_STEPS : 0) | (options->backtrack ? HAND24_BACKTRACK : 0) |
        (options->rounded ? HAND24_ROUNDED : 0) | (context->card_flags & CARDS_FACES_TEN);
    Checking checking = {
        .options = {flags, options->marker, .within = (int64_t)options->near.value}};
    Status status = check_all(context, &checking, error);
    end(&checking, NULL, NULL);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .summary = "judge an answer, or each answer in a file",
    .usage =
        "Usage: hand24 check [OPTION]... CARD... --answer TEXT\n"
        "       hand24 check [OPTION]... --batch FILE\n"
        "Judge answers exactly. Exit 1 if any is not correct. The verdicts are correct,\n"
        "missed-solution, unreadable, not-allowed, wrong-cards, division-by-zero, wrong-value,\n"
        "wrong-step and, with --within, near.\n",
    .examples = "  hand24 check 1 4 6 7 --answer '4/(7/6-1)'\n"
                "  hand24 check 1 2 3 4 --steps --answer '1+2=3, 3+3=6, 6x4=24'\n"
                "  hand24 check --batch replies.jsonl --extract\n"
                "  hand24 check --batch class.csv --totals-by Pupil\n",
    .card_flags = CARDS_LARGE | CARDS_ANY_RULES,
    .options = OPTION_USES(
        PUZZLE_OPTIONS, OUTPUT_OPTIONS, CARD_OPTIONS, BATCH_OPTIONS, TARGET_COLUMN_OPTION,
        TAKES(answer, EXCLUDES(batch)), TAKES(answer_column, NEEDS(batch)),
        TAKES(each, NEEDS(batch)), TAKES(totals_by, NEEDS(batch), EXCLUDES(keep)),
        TAKES(with_answer, EXCLUDES(totals_by)), TAKES(steps), TAKES(backtrack, NEEDS(steps)),
        TAKES(rounded, NEEDS(steps)), TAKES(unary_minus), TAKES(near), TAKES(extract),
        TAKES(marker), TAKES(quiet, EXCLUDES(output))),
    .formats = WRITES(TEXT) | WRITES(JSON) | ROW_FORMATS,
    .takes_operands = true,
    .run = run,
};
