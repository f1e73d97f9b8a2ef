/* Help with a hand: no more is worked out than the level gives away. */
#ifndef DATASET_HINT_H
#define DATASET_HINT_H

#include "core/step.h"
#include "engine/engine.h"

typedef enum { HINT_WHETHER = 1, HINT_FIRST_STEP, HINT_ALL_STEPS } HintLevel;

typedef struct {
    bool solvable;
    Steps steps;           /* of the simplest solution, as far as the level goes */
    SolutionText solution; /* empty unless all of it is given away */
} Hint;

Status hint_for(Engine *engine, const Puzzle *puzzle, HintLevel level, Hint *hint, Error *error);

#endif
