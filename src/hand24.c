/* The public API: a thin, locked layer over the engine that the tools also use. */
#pragma GCC visibility push(default)
#include "hand24.h"
#pragma GCC visibility pop

#include "check/judge.h"
#include "config.h"
#include "core/cards.h"

#include <pthread.h>

struct hand24 {
    pthread_mutex_t lock;
    Engine *engine;
    Error warning; /* written at most once */
};

struct hand24_solutions {
    Result result;
    size_t next;
    SolutionText current;
};

struct hand24_judgement {
    Judgement judgement;
};

#define REQUIRE(pointer)                                                                           \
    do {                                                                                           \
        if (!(pointer))                                                                            \
            return BAD_INPUT(error, "%s: " #pointer " is NULL", __func__);                         \
    } while (0)

const char *hand24_version(void) {
    return PACKAGE_VERSION;
}

static Status check_flags(unsigned flags, unsigned allowed, Error *error) {
    return flags & ~allowed ? BAD_INPUT(error, "unknown flags %#x", flags & ~allowed) : HAND24_OK;
}

hand24_status hand24_parse_hand(const char *text, unsigned flags, int cards[HAND24_MAX_CARDS],
                                size_t *count, hand24_error *error) {
    REQUIRE(text);
    REQUIRE(cards);
    REQUIRE(count);
    TRY(check_flags(flags, HAND24_FACES_TEN, error));
    Hand hand;
    TRY(hand_parse(text_of(text), flags & HAND24_FACES_TEN, &hand, error));
    for (int i = 0; i < hand.size; i++)
        cards[i] = hand.cards[i];
    *count = (size_t)hand.size;
    return HAND24_OK;
}

static void keep_warning(void *handle, const char *message) {
    error_set(&((hand24 *)handle)->warning, "%s", message);
}

hand24_status hand24_open(const char *database, hand24 **opened, hand24_error *error) {
    REQUIRE(opened);
    *opened = NULL;
    hand24 *handle = calloc(1, sizeof *handle);
    if (!handle || pthread_mutex_init(&handle->lock, NULL) != 0) {
        free(handle);
        return NO_MEMORY(error);
    }
    EngineOptions options = {.database = database, .warn = keep_warning, .context = handle};
    Status status = engine_open(&options, &handle->engine, error);
    if (status == HAND24_OK)
        *opened = handle;
    else
        hand24_close(handle);
    return status;
}

void hand24_close(hand24 *handle) {
    if (!handle)
        return;
    engine_close(handle->engine);
    pthread_mutex_destroy(&handle->lock);
    free(handle);
}

const char *hand24_warning(hand24 *handle) {
    if (!handle)
        return NULL;
    pthread_mutex_lock(&handle->lock);
    const char *warning = handle->warning.message[0] ? handle->warning.message : NULL;
    pthread_mutex_unlock(&handle->lock);
    return warning;
}

static Status make_puzzle(const int *cards, size_t count, Rules rules, int32_t target,
                          Puzzle *puzzle, Error *error) {
    if (!cards)
        return BAD_INPUT(error, "cards is NULL");
    if ((unsigned)rules >= RULES_COUNT)
        return BAD_INPUT(error, "unknown rules %d", (int)rules);
    if (target < 1 || target > HAND24_MAX_TARGET)
        return BAD_INPUT(error, "the target is 1 to 10^9, not %d", target);
    *puzzle = (Puzzle){.rules = rules, .target = target};
    return hand_make(cards, count, &puzzle->hand, error);
}

static Status answer(hand24 *handle, const Puzzle *puzzle, size_t limit, Result *result,
                     Error *error) {
    pthread_mutex_lock(&handle->lock);
    Status status = engine_answer(handle->engine, puzzle, limit, result, error);
    pthread_mutex_unlock(&handle->lock);
    return status;
}

hand24_status hand24_count(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, uint64_t *solutions, hand24_error *error) {
    REQUIRE(handle);
    REQUIRE(solutions);
    Puzzle puzzle;
    TRY(make_puzzle(cards, count, rules, target, &puzzle, error));
    Result result = {0};
    Status status = answer(handle, &puzzle, 0, &result, error);
    *solutions = status == HAND24_OK ? result.count : 0;
    result_free(&result);
    return status;
}

hand24_status hand24_solve(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, size_t limit, hand24_solutions **solutions,
                           hand24_error *error) {
    REQUIRE(solutions);
    *solutions = NULL;
    REQUIRE(handle);
    Puzzle puzzle;
    TRY(make_puzzle(cards, count, rules, target, &puzzle, error));
    hand24_solutions *found = calloc(1, sizeof *found);
    Status status =
        found ? answer(handle, &puzzle, limit, &found->result, error) : NO_MEMORY(error);
    if (status == HAND24_OK)
        *solutions = found;
    else
        hand24_solutions_free(found);
    return status;
}

const char *hand24_solutions_next(hand24_solutions *solutions) {
    const Result *result = &solutions->result;
    if (solutions->next == result->listed)
        return NULL;
    solutions->current = solution_text(result->solutions[solutions->next++], &result->puzzle.hand);
    return solutions->current.text;
}

uint64_t hand24_solutions_count(const hand24_solutions *solutions) {
    return solutions->result.count;
}

double hand24_solutions_difficulty(const hand24_solutions *solutions) {
    return solutions->result.difficulty / 100.0;
}

void hand24_solutions_free(hand24_solutions *solutions) {
    if (solutions)
        result_free(&solutions->result);
    free(solutions);
}

hand24_status hand24_check(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, const char *answer, size_t length, unsigned flags,
                           hand24_judgement **judgement, hand24_error *error) {
    REQUIRE(judgement);
    *judgement = NULL;
    REQUIRE(handle);
    REQUIRE(answer);
    Puzzle puzzle;
    TRY(check_flags(flags, HAND24_FACES_TEN | HAND24_EXTRACT, error));
    TRY(make_puzzle(cards, count, rules, target, &puzzle, error));
    hand24_judgement *made = malloc(sizeof *made);
    if (!made)
        return NO_MEMORY(error);
    pthread_mutex_lock(&handle->lock);
    Status status = judge_answer(handle->engine, &puzzle, (Text){answer, length},
                                 (JudgeOptions){.flags = flags}, &made->judgement, error);
    pthread_mutex_unlock(&handle->lock);
    if (status == HAND24_OK)
        *judgement = made;
    else
        free(made);
    return status;
}

hand24_verdict hand24_judgement_verdict(const hand24_judgement *judgement) {
    return judgement->judgement.verdict;
}

const char *hand24_judgement_value(const hand24_judgement *judgement) {
    return judgement->judgement.value.text;
}

const char *hand24_judgement_reason(const hand24_judgement *judgement) {
    return judgement->judgement.reason;
}

void hand24_judgement_free(hand24_judgement *judgement) {
    free(judgement);
}

const char *hand24_verdict_name(hand24_verdict verdict) {
    return (unsigned)verdict < VERDICT_COUNT ? verdict_name(verdict) : NULL;
}
