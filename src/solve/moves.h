/*
 * Whether a position can still make the target, and by which steps.
 *
 * The search is the plain one: join two of the numbers in each allowed way, and go on with one
 * number fewer. The other solvers' tables would not help here, because positions have signs and
 * fractions and are seldom met twice. Fractions are left unreduced, which the limit on a position
 * allows (cards.h).
 */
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
