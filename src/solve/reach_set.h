/*
 * The targets up to 1000 of all hands of one size, as the database stores them, and how many hands
 * make each target. The hands are playing cards, or under countdown its tiles.
 */
#ifndef SOLVE_REACH_SET_H
#define SOLVE_REACH_SET_H

#include "solve/team.h"

typedef struct {
    Hand hand;
    uint64_t bits[TARGET_WORDS(STORED_TARGETS)];
} HandTargets;

/* Starts as all zeros but for the rules and size. Free `hands`. */
typedef struct {
    Rules rules;
    int size;
    HandTargets *hands; /* in ascending order */
    size_t count;
} ReachSet;

/* The hands that make one target, and their deals. */
typedef struct {
    int64_t hands, deals;
} TargetTotal;

#define TOTALS_UP_TO(highest) (64 * TARGET_WORDS(highest))

typedef struct {
    TargetTotal of[TOTALS_UP_TO(STORED_TARGETS)];
    int64_t all_deals;
} TargetTotals;

static inline bool reach_set_is_of_tiles(Rules rules) {
    return rules == HAND24_COUNTDOWN;
}

/* Whether some set of these rules has the hand. */
bool reach_set_could_hold(Rules rules, const Hand *hand);

Status reach_set_list(ReachSet *set, Error *error);

/* Finds the targets of each hand afresh, and hands them over in turn on the caller's thread. */
typedef Status TargetsTaker(void *context, const HandTargets *found, Error *error);
Status reach_set_solve(const ReachSet *set, Team *team, TargetsTaker *take, void *context,
                       Error *error);

/* How many deals of the set's deck give the hand. */
int64_t reach_set_deals(const ReachSet *set, const Hand *hand);

/* Starting from all zeros, add each hand, and then finish. */
void target_totals_add(TargetTotal *totals, int32_t highest, const uint64_t *bits, int64_t deals);
void target_totals_finish(TargetTotal *totals, int32_t highest);

static inline void stored_totals_add(TargetTotals *totals, const uint64_t *bits, int64_t deals) {
    totals->all_deals += deals;
    target_totals_add(totals->of, STORED_TARGETS, bits, deals);
}

void reach_set_add_up(const ReachSet *set, TargetTotals *totals);

#endif
