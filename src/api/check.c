#include "api/api.h"

#include "check/judge.h"

struct hand24_judgement {
    Judgement judgement;
    Reason reason;
    size_t answer_start;
};

hand24_status hand24_check(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, const char *answer, size_t length, unsigned flags,
                           hand24_judgement **judgement, hand24_error *error) {
    return hand24_check_marked(handle, cards, count, rules, target, answer, length, flags, NULL,
                               judgement, error);
}

hand24_status hand24_check_marked(hand24 *handle, const int *cards, size_t count,
                                  hand24_rules rules, int64_t target, const char *answer,
                                  size_t length, unsigned flags, const char *marker,
                                  hand24_judgement **judgement, hand24_error *error) {
    REQUIRE(judgement);
    *judgement = NULL;
    REQUIRE(handle);
    REQUIRE(answer);
    Question question;
    TRY(api_check_flags(
        flags, HAND24_FACES_TEN | HAND24_EXTRACT | HAND24_UNARY_MINUS | HAND24_STEPS, error));
    if (marker && !*marker)
        return BAD_INPUT(error, "the marker is empty");
    TRY(api_question(cards, count, rules, target, CARDS_LARGE, &question, error));
    hand24_judgement *made = malloc(sizeof *made);
    if (!made)
        return NO_MEMORY(error);
    pthread_mutex_lock(&handle->lock);
    Status status = judge_answer(handle->engine, &question, (Text){answer, length},
                                 (JudgeOptions){flags, marker}, &made->judgement, error);
    pthread_mutex_unlock(&handle->lock);
    if (status != HAND24_OK) {
        free(made);
        return status;
    }
    judgement_reason(&made->judgement, &PLAIN_WORDING, &made->reason);
    Text judged = made->judgement.answer;
    made->answer_start = judged.length ? (size_t)(judged.bytes - answer) : 0;
    *judgement = made;
    return HAND24_OK;
}

hand24_verdict hand24_judgement_verdict(const hand24_judgement *judgement) {
    return judgement->judgement.verdict;
}

const char *hand24_judgement_value(const hand24_judgement *judgement) {
    return judgement->judgement.value.text;
}

const char *hand24_judgement_reason(const hand24_judgement *judgement) {
    return judgement->reason.text;
}

size_t hand24_judgement_answer(const hand24_judgement *judgement, size_t *start) {
    *start = judgement->answer_start;
    return judgement->judgement.answer.length;
}

int64_t hand24_judgement_step(const hand24_judgement *judgement) {
    return judgement->judgement.step ? (int64_t)judgement->judgement.step : -1;
}

int64_t hand24_judgement_lost_at(const hand24_judgement *judgement) {
    return judgement->judgement.lost_at;
}

void hand24_judgement_free(hand24_judgement *judgement) {
    free(judgement);
}

const char *hand24_verdict_name(hand24_verdict verdict) {
    return (unsigned)verdict < VERDICT_COUNT ? verdict_name(verdict) : NULL;
}
