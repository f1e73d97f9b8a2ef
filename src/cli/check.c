/* hand24 check: judges one answer, or each answer in a file. */
#include "cli/input.h"
#include "pipeline/verdicts.h"

#include <stdio.h>

static const Wording WORDING = {
    "--rules ",
    "",
    {[ADVICE_BRACKETS] = "--rules classic does",
     [ADVICE_EXTRACT] = "for a whole reply, use --extract",
     [ADVICE_STEPS] = "for working, use --steps",
     [ADVICE_EXTRACT_OR_STEPS] = "for a whole reply, use --extract; for working, --steps"}};

static Status print_text(Context *context, const Asking *asking, const BatchRow *row,
                         Error *error) {
    Sink *out = &context->out;
    Judgement judgement;
    Buffer reason;
    int64_t lost_at = NEVER_LOST;
    TRY(judge_answer(context->engine, &row->question, *row->answers, asking->judging, &judgement,
                     error));
    bool correct = judgement.verdict == HAND24_CORRECT;
    if (!correct)
        TRY(judge_lost_at(&row->question, asking->judging.flags, &judgement, &lost_at, error));
    context_raise_exit(context, correct ? EXIT_ANSWERED : EXIT_NEGATIVE);
    judgement_reason(&judgement, &WORDING, &reason);
    sink_coloured(out, correct ? COLOUR_GREEN : COLOUR_RED, verdict_name(judgement.verdict));
    sink_format(out, "%s%s\n", correct ? "" : ": ", reason.text);
    if (lost_at > 0)
        sink_format(out, "The target could no longer be made after step %lld.\n",
                    (long long)lost_at);
    if (context->options.with_answer) {
        sink_string(out, "answer: ");
        sink_clean(out, judgement.answer);
        sink_char(out, '\n');
    }
    return HAND24_OK;
}

static void print_tally(const Tally *tally, const Options *options) {
    size_t answers = 0;
    for (size_t verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        if ((verdict == HAND24_WRONG_STEP && !options->steps && tally->verdicts[verdict] == 0) ||
            (verdict == HAND24_NEAR && !options->near.is_given))
            continue;
        fprintf(stderr, "%s %zu, ", verdict_name((Verdict)verdict), tally->verdicts[verdict]);
        answers += tally->verdicts[verdict];
    }
    fprintf(stderr, "bad rows %zu", tally->bad_rows);
    if (options->each && answers > 0)
        fprintf(stderr, "; mean %.4f, any correct %.4f (%zu of %zu records)",
                (double)tally->verdicts[HAND24_CORRECT] / (double)answers,
                (double)tally->records_with_any_correct / (double)tally->records,
                tally->records_with_any_correct, tally->records);
    fputc('\n', stderr);
}

static Status run(Context *context, Error *error) {
    const Options *options = &context->options;
    if (options->steps && options->rules)
        TRY(position_check_rules(context->rules, error));
    unsigned flags =
        (options->extract ? HAND24_EXTRACT : 0) | (options->unary_minus ? HAND24_UNARY_MINUS : 0) |
        (options->steps ? HAND24_STEPS : 0) | (options->backtrack ? HAND24_BACKTRACK : 0) |
        (options->rounded ? HAND24_ROUNDED : 0) | (context->card_flags & CARDS_FACES_TEN);
    Asking asking = {options->totals_by ? &MARK_ROWS : &VERDICT_ROWS,
                     .judging = {flags, options->marker, .within = (int64_t)options->near.value},
                     &WORDING, options->each};
    Rows *rows = &context->outlet.rows;
    if (options->totals_by && rows->format)
        *rows = (Rows){&TOTAL_ROWS, rows->out, .subject = rows->format};
    TRY(context_answer(context, &asking, print_text, error));
    progress_end(&context->progress);
    sink_flush(&context->out);
    if (options->batch && !options->quiet && !context->out.failure)
        print_tally(&context->outlet.tally, options);
    return HAND24_OK;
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
