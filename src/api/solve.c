/* The part of hand24.h that solves hands. */
#include "api/handle.h" /* first, so that hand24.h is exported */

#include "core/position.h"

#include <stdlib.h>

static Status make_puzzle(const int *cards, size_t count, Rules rules, int32_t target,
                          Puzzle *puzzle, Error *error) {
    Question question;
    TRY(make_question(cards, count, rules, target, 0, &question, error));
    return question_to_puzzle(&question, puzzle, error);
}

struct hand24_solutions {
    Result result;
    size_t next;
    SolutionText current;
    WorkingText steps;
};

typedef Status Answering(Engine *, const Puzzle *, size_t limit, Result *, Error *);

static Status answer(hand24 *handle, Answering *how, const Puzzle *puzzle, size_t limit,
                     Result *result, Error *error) {
    pthread_mutex_lock(&handle->lock);
    Status status = how(handle->engine, puzzle, limit, result, error);
    pthread_mutex_unlock(&handle->lock);
    return status;
}

hand24_status hand24_count(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, uint64_t *solutions, hand24_error *error) {
    Error cause;
    REQUIRE(handle);
    REQUIRE(solutions);
    Puzzle puzzle;
    CHECK(make_puzzle(cards, count, rules, target, &puzzle, &cause));
    Result result = {0};
    Status status = answer(handle, engine_answer, &puzzle, 0, &result, &cause);
    *solutions = status == HAND24_OK ? result.count : 0;
    result_free(&result);
    return reported(status, &cause, error);
}

hand24_status hand24_solvable(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                              int32_t target, int *solvable, hand24_error *error) {
    Error cause;
    REQUIRE(handle);
    REQUIRE(solvable);
    Puzzle puzzle;
    bool can = false;
    CHECK(make_puzzle(cards, count, rules, target, &puzzle, &cause));
    pthread_mutex_lock(&handle->lock);
    Status status = engine_can_solve(handle->engine, &puzzle, &can, &cause);
    pthread_mutex_unlock(&handle->lock);
    *solvable = can;
    return reported(status, &cause, error);
}

static hand24_status list(hand24 *handle, Answering *how, const int *cards, size_t count,
                          hand24_rules rules, int32_t target, size_t limit,
                          hand24_solutions **solutions, hand24_error *error) {
    Error cause;
    REQUIRE(solutions);
    *solutions = NULL;
    REQUIRE(handle);
    Puzzle puzzle;
    CHECK(make_puzzle(cards, count, rules, target, &puzzle, &cause));
    hand24_solutions *found = calloc(1, sizeof *found);
    Status status =
        found ? answer(handle, how, &puzzle, limit, &found->result, &cause) : NO_MEMORY(&cause);
    if (status == HAND24_OK)
        *solutions = found;
    else
        hand24_solutions_free(found);
    return reported(status, &cause, error);
}

hand24_status hand24_solve(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                           int32_t target, size_t limit, hand24_solutions **solutions,
                           hand24_error *error) {
    return list(handle, engine_answer, cards, count, rules, target, limit, solutions, error);
}

hand24_status hand24_solve_fewest(hand24 *handle, const int *cards, size_t count,
                                  hand24_rules rules, int32_t target, size_t limit,
                                  hand24_solutions **solutions, hand24_error *error) {
    return list(handle, engine_answer_shortest, cards, count, rules, target, limit, solutions,
                error);
}

hand24_status hand24_targets(hand24 *handle, const int *cards, size_t count, hand24_rules rules,
                             int32_t low, int32_t high, unsigned char *reachable,
                             hand24_error *error) {
    Error cause;
    REQUIRE(handle);
    REQUIRE(reachable);
    if (low < 1 || low > high || high > HIGHEST_REACH)
        return reported(BAD_INPUT(&cause,
                                  "the range of targets rises within 1 to %d, unlike %d to %d",
                                  HIGHEST_REACH, low, high),
                        &cause, error);
    Question question;
    CHECK(make_question(cards, count, rules, low, CARDS_ANY_RULES, &question, &cause));
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    pthread_mutex_lock(&handle->lock);
    Status status = engine_question_targets(handle->engine, &question, high, NULL, bits, &cause);
    pthread_mutex_unlock(&handle->lock);
    for (int32_t target = low; status == HAND24_OK && target <= high; target++)
        reachable[target - low] = targets_have(bits, target);
    return reported(status, &cause, error);
}

const char *hand24_solutions_next(hand24_solutions *solutions) {
    const Result *result = &solutions->result;
    if (solutions->next == result->listed)
        return NULL;
    solutions->current = solution_text(result->solutions[solutions->next++], &result->puzzle.hand);
    return solutions->current.text;
}

const char *hand24_solutions_steps(hand24_solutions *solutions) {
    const Result *result = &solutions->result;
    if (solutions->next == 0)
        return NULL;
    solution_working(&solutions->steps, result->solutions[solutions->next - 1], &result->puzzle,
                     "\n");
    return solutions->steps.text;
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
