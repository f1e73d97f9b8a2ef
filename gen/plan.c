#include "plan.h"

#include "core/deck.h"
#include "solve/team.h"

size_t plan_hand_count(const Plan *plan) {
    size_t hands = 0;
    for (int size = MIN_CARDS; size <= MAX_LISTED_SIZE; size++)
        hands += plan->sizes >> size & 1 ? (size_t)deck_count_hands(&PLAYING_CARDS, size) : 0;
    return hands * plan->targets.count * (size_t)__builtin_popcount(plan->rules);
}

typedef struct {
    const Plan *plan;
    Consumer *consume;
    void *context;
    Team team;
} Solving;

/* An item is a Result, which comes with just its puzzle. */
static Status solve(void *state, int worker, void *result, Error *error) {
    Solving *solving = state;
    Puzzle puzzle = ((Result *)result)->puzzle;
    return team_solve(&solving->team, worker, &puzzle, solving->plan->limit, result, error);
}

static Status hand_over(void *state, void *result, Error *error) {
    const Solving *solving = state;
    return solving->consume(solving->context, result, error);
}

static void release(void *result) {
    result_free(result);
}

static Status add_set(OrderedMap *map, Puzzle puzzle, Error *error) {
    do {
        void *result;
        TRY(ordered_map_add(map, 0, &result, error));
        ((Result *)result)->puzzle = puzzle;
    } while (deck_next(&PLAYING_CARDS, &puzzle.hand));
    return HAND24_OK;
}

static Status add_all_sets(OrderedMap *map, const Plan *plan, Error *error) {
    for (unsigned rules = plan->rules; rules; rules &= rules - 1)
        for (size_t at = 0; at < plan->targets.count; at++)
            for (unsigned sizes = plan->sizes; sizes; sizes &= sizes - 1)
                TRY(add_set(map,
                            (Puzzle){deck_first(&PLAYING_CARDS, __builtin_ctz(sizes)),
                                     LISTED_RULES[__builtin_ctz(rules)], plan->targets.values[at]},
                            error));
    return ordered_map_drain(map, error);
}

Status plan_solve(const Plan *plan, Consumer *consume, void *context, Error *error) {
    Solving solving = {plan, consume, context, {.kernel = plan->kernel}};
    MapSteps steps = {&solving, sizeof(Result), solve, hand_over, release, false};
    OrderedMap *map = NULL;
    Status status = team_start(&solving.team, plan->jobs, error);
    if (status == HAND24_OK)
        status = ordered_map_open(&steps, plan->jobs, &map, error);
    if (status == HAND24_OK)
        status = add_all_sets(map, plan, error);
    ordered_map_close(map);
    team_free(&solving.team);
    return status;
}
