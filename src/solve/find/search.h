/*
 * The complete search behind `find` and the moves from a position.
 *
 * It works backwards from the goal. It cuts the hand in two, takes each value from the table of the
 * smaller side, and asks where the other side must then lie (range.h). If that side has a
 * table it looks there, and else it cuts again. What it comes upon is worked out forwards, exactly,
 * through the steps that led to it.
 */
#ifndef SOLVE_FIND_SEARCH_H
#define SOLVE_FIND_SEARCH_H

#include "core/formula.h"
#include "solve/find/tables.h"

/* A whole number in a span, made with at most so many operators beyond + - * /. */
typedef struct {
    int64_t low;
    int64_t high;
    int most_extras;
} Goal;

enum { ANY_EXTRAS = UINT8_MAX };

/* Uses all of the part. False if there is no way, or if the work has stopped. `hit` may be NULL. */
bool search_for(Tables *tables, Subset part, Goal goal, Formula *hit);

/*
 * For two numbers of the part, which are the `pair`: sets `wins[i]` if the goal can be made with
 * the i-th value of their table in their place.
 */
void search_after_pair(Tables *tables, Subset part, Subset pair, Goal goal, bool *wins);

#endif
