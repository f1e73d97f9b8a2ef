/* The part of hand24.h that judges answers. */
#include "api/handle.h" /* first, so that hand24.h is exported */

#include "check/judge.h"

#include <stdlib.h>

struct hand24_judgement {
    Judgement judgement;
    Buffer reason;
    ExactText distance;
    size_t answer_start;
    /* What it takes to work out `lost_at`, if that is ever asked for. */
    Question question;
    unsigned flags;
    char working[];
};

hand24_status hand24_check(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int64_t target, const char *answer, size_t length, unsigned flags,
                           hand24_judgement **judgement, hand24_error *error) {
    return hand24_judge(handle, cards, count, rules, target, answer, length, flags, NULL, 0,
                        judgement, error);
}

static Status judge_into(hand24_judgement *made, hand24 *handle, Text answer, JudgeOptions options,
                         Error *error) {
    Judgement *judgement = &made->judgement;
    pthread_mutex_lock(&handle->lock);
    Status status =
        judge_answer(handle->engine, &made->question, answer, options, judgement, error);
    pthread_mutex_unlock(&handle->lock);
    TRY(status);
    judgement_reason(judgement, &PLAIN_WORDING, &made->reason);
    made->distance.text[0] = '\0';
    if (options.within > 0 && *judgement->value.text) {
        Exact distance = exact_distance(&judgement->exact_value, made->question.target);
        exact_format(made->distance.text, &distance);
    }
    made->flags = options.flags;
    made->answer_start =
        judgement->answer.length ? (size_t)(judgement->answer.bytes - answer.bytes) : 0;
    if (options.flags & HAND24_STEPS)
        judgement->answer.bytes =
            memcpy(made->working, judgement->answer.bytes, judgement->answer.length);
    return HAND24_OK;
}

hand24_status hand24_judge(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int64_t target, const char *answer, size_t length, unsigned flags,
                           const char *marker, int64_t within, hand24_judgement **judgement,
                           hand24_error *error) {
    Error cause;
    REQUIRE(judgement);
    *judgement = NULL;
    REQUIRE(handle);
    REQUIRE(answer);
    JudgeOptions options = {flags, marker, .within = within};
    CHECK(check_flags(flags,
                      HAND24_FACES_TEN | HAND24_EXTRACT | HAND24_UNARY_MINUS | HAND24_STEPS |
                          HAND24_BACKTRACK | HAND24_ROUNDED,
                      &cause));
    CHECK(judge_check_options(options, &cause));
    hand24_judgement *made = malloc(sizeof *made + (flags & HAND24_STEPS ? length : 0));
    Status status = made ? make_question(cards, count, rules, target, CARDS_LARGE | CARDS_ANY_RULES,
                                         &made->question, &cause)
                         : NO_MEMORY(&cause);
    if (status == HAND24_OK)
        status = judge_into(made, handle, (Text){answer, length}, options, &cause);
    if (status == HAND24_OK)
        *judgement = made;
    else
        free(made);
    return reported(status, &cause, error);
}

hand24_verdict hand24_judgement_verdict(const hand24_judgement *judgement) {
    return judgement->judgement.verdict;
}

const char *hand24_judgement_value(const hand24_judgement *judgement) {
    return judgement->judgement.value.text;
}

const char *hand24_judgement_distance(const hand24_judgement *judgement) {
    return judgement->distance.text;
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
    int64_t lost_at;
    Status status = judge_lost_at(&judgement->question, judgement->flags, &judgement->judgement,
                                  &lost_at, NULL);
    return status == HAND24_OK ? lost_at : NEVER_LOST;
}

void hand24_judgement_free(hand24_judgement *judgement) {
    free(judgement);
}

const char *hand24_verdict_name(hand24_verdict verdict) {
    return (unsigned)verdict < VERDICT_COUNT ? verdict_name(verdict) : NULL;
}
