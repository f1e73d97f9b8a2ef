#include "api/api.h"

#include "check/judge.h"

struct hand24_judgement {
    Judgement judgement;
    Reason reason;
};

hand24_status hand24_check(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, const char *answer, size_t length, unsigned flags,
                           hand24_judgement **judgement, hand24_error *error) {
    REQUIRE(judgement);
    *judgement = NULL;
    REQUIRE(handle);
    REQUIRE(answer);
    Question question;
    TRY(api_check_flags(flags, HAND24_FACES_TEN | HAND24_EXTRACT | HAND24_UNARY_MINUS, error));
    TRY(api_question(cards, count, rules, target, CARDS_LARGE, &question, error));
    hand24_judgement *made = malloc(sizeof *made);
    if (!made)
        return NO_MEMORY(error);
    pthread_mutex_lock(&handle->lock);
    Status status = judge_answer(handle->engine, &question, (Text){answer, length},
                                 (JudgeOptions){.flags = flags}, &made->judgement, error);
    pthread_mutex_unlock(&handle->lock);
    if (status != HAND24_OK) {
        free(made);
        return status;
    }
    judgement_reason(&made->judgement, &PLAIN_WORDING, &made->reason);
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

void hand24_judgement_free(hand24_judgement *judgement) {
    free(judgement);
}

const char *hand24_verdict_name(hand24_verdict verdict) {
    return (unsigned)verdict < VERDICT_COUNT ? verdict_name(verdict) : NULL;
}
