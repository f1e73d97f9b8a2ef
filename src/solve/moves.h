/* Whether a position can still make the target, and by which steps. */
#ifndef SOLVE_MOVES_H
#define SOLVE_MOVES_H

#include "core/position.h"

enum { MAX_MOVES = HAND24_MAX_MOVES };

/* The distinct next steps, with the winning ones first. */
typedef struct {
    Position position;
    bool solvable;
    size_t count;
    size_t winning;
    Step steps[MAX_MOVES];
} Moves;

/* For both, the rules and the position must have passed the checks in position.h. */
bool position_is_solvable(const Position *position, Rules rules, int64_t target);
void moves_find(const Position *position, Rules rules, int64_t target, Moves *moves);

#endif
