#include "pipeline/verdicts.h"

#include "check/answer_list.h"

#include <stdio.h>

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

static Status emit_verdict(Maker *maker, const Asking *asking, const BatchRow *row,
                           const ListJudgement *found, bool names_item, Error *error) {
    const Judgement *judgement = &found->judgement;
    Value *cells = maker->cells;
    /* It may take a search, so it is worked out only if it will be shown. */
    int64_t lost_at = NEVER_LOST;
    if (maker_has(maker, COL_LOST_AT))
        TRY(judge_lost_at(&row->question, asking->judging.flags, judgement, &lost_at, error));
    Buffer words, numbered;
    Text reason;
    if (judgement->verdict != HAND24_CORRECT && maker_has(maker, COL_REASON)) {
        judgement_reason(judgement, asking->wording, &words);
        buffer_clear(&numbered);
        if (names_item)
            BUFFER_ADD(&numbered, "answer ", DIGITS(found->item), ": ", words.text);
        reason = buffer_text(names_item ? &numbered : &words);
        cells[COL_REASON] = text_value(&reason);
    }
    ExactText distance;
    if (maker_has(maker, COL_DISTANCE))
        cells[COL_DISTANCE] = distance_value(judgement, row->question.target, &distance);
    cells[COL_VERDICT] = word_value(verdict_name(judgement->verdict));
    cells[COL_VALUE] = word_value(judgement->value.text);
    cells[COL_STEP] = judgement->step ? integer_value((int64_t)judgement->step) : null_value();
    cells[COL_LOST_AT] = lost_at == NEVER_LOST ? null_value() : integer_value(lost_at);
    cells[COL_ANSWER] = text_value(&judgement->answer);
    cells[COL_ANSWERS] = integer_value(1);
    cells[COL_CORRECT] = integer_value(judgement->verdict == HAND24_CORRECT);
    question_emit(maker, row);
    return HAND24_OK;
}

static Status judge(Maker *maker, const Asking *asking, const BatchRow *row, Error *error) {
    static const Text NO_ANSWER = {"", 0};
    const Text *answers = row->answer_count ? row->answers : &NO_ANSWER;
    size_t total = row->answer_count ? row->answer_count : 1, at_once = asking->each ? 1 : total;
    bool any_judged = false, any_correct = false;
    for (size_t first = 0; first < total; first += at_once) {
        ListJudgement found;
        found.lines = NULL;
        found.capacity = 0;
        maker->cells[COL_ITEM] =
            row->answer_count ? integer_value((int64_t)first + 1) : null_value();
        Status status = judge_list(maker->engine, &row->question, answers + first, at_once,
                                   asking->judging, &found, error);
        if (status == HAND24_OK)
            status = emit_verdict(maker, asking, row, &found, at_once > 1 && found.item > 0, error);
        free(found.lines);
        /* An answer that cannot be judged spoils only its own row. */
        TRY(question_refuse(maker, row, status, error));
        if (status == HAND24_OK) {
            maker->tally->verdicts[found.judgement.verdict]++;
            maker->tally->shortfalls += found.judgement.verdict != HAND24_CORRECT;
            any_judged = true;
            any_correct |= found.judgement.verdict == HAND24_CORRECT;
        }
    }
    maker->tally->records += any_judged;
    maker->tally->records_with_any_correct += any_correct;
    return HAND24_OK;
}

const AnswerKind VERDICT_ROWS = {COLUMN_LIST(COL_RULES, COL_TARGET, COL_HAND, COL_VERDICT,
                                             COL_VALUE, COL_REASON, COL_ERROR, IF_ASKED + COL_STEP,
                                             IF_ASKED + COL_LOST_AT, IF_ASKED + COL_DISTANCE,
                                             IF_ASKED + COL_ITEM, IF_ASKED + COL_ANSWER),
                                 judge};

const AnswerKind MARK_ROWS = {COLUMN_LIST(COL_ANSWERS, COL_CORRECT), judge};
