/*
 * Which steps win among up to four numbers, as in most games. There a search has more to set up
 * than to do. So this works back from the target through the two other numbers, to all that a step
 * could have to make, and compares those with what the steps do make.
 */
#ifndef SOLVE_FIND_MOVES_FEW_H
#define SOLVE_FIND_MOVES_FEW_H

#include "core/position.h"

enum { MOST_PAIR_STEPS = 6 };

/* The steps that the rules allow between two numbers. */
typedef struct {
    Step steps[MOST_PAIR_STEPS];
    size_t count;
    unsigned winning; /* a bit for each after which the target can still be made */
} PairSteps;

/* By the indexes of the earlier and the later number. */
typedef struct {
    PairSteps of[MAX_POSITION][MAX_POSITION];
} AllSteps;

/*
 * Sets each pair's `winning`. False, with nothing set, for too many or too large numbers, for
 * extended rules, and for the target 0.
 */
bool judge_steps_among_few(const Position *position, Rules rules, int64_t target, AllSteps *all);

#endif
