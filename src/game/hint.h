/*
 * Help for a player: with a whole hand, at three levels, or from a position part-way through. No
 * more is worked out than is given away.
 */
#ifndef GAME_HINT_H
#define GAME_HINT_H

#include "core/position.h"
#include "engine/engine.h"

typedef enum { HINT_WHETHER = 1, HINT_FIRST_STEP, HINT_ALL_STEPS } HintLevel;

typedef struct {
    bool solvable;
    Steps steps;           /* of the simplest solution, as far as the level goes */
    SolutionText solution; /* empty unless all of it is given away */
} Hint;

Status hint_for(Engine *engine, const Puzzle *puzzle, HintLevel level, Hint *hint, Error *error);

/* A way on from a position, in whole numbers that are not negative wherever there is one. */
typedef struct {
    bool solvable;
    bool needs_fraction;
    Steps steps;
} Plan;

/* The rules and the position must have passed the checks in position.h. */
Status plan_for(const Position *position, Rules rules, int64_t target, Plan *plan, Error *error);

/* A sentence that helps, and gives no step away. In English it fits HAND24_MAX_TEXT. */
Buffer plan_aim(const Plan *plan, int64_t target, const Language *language);

#endif
