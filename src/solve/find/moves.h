/*
 * Whether a position can still make the target, and by which steps. search.h does the
 * searching, unless there are so few numbers that moves_few.h needs none.
 */
#ifndef SOLVE_FIND_MOVES_H
#define SOLVE_FIND_MOVES_H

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
Status position_can_win(const Position *position, Rules rules, int64_t target, bool *can_win,
                        Error *error);
Status moves_find(const Position *position, Rules rules, int64_t target, Moves *moves,
                  Error *error);

#endif
