/*
 * Cuts a long hand down to a few numbers, by steps that are chosen at random, so that those can be
 * searched completely. Eight numbers make very many values, so some try soon succeeds.
 *
 * Two kinds of step are taken. One joins two numbers into a third of a handy size. The other takes
 * numbers off a large target: to make 7,013 with 13 and 70 among the numbers, it is enough for the
 * rest to make 100.
 */
#ifndef SOLVE_FIND_LONG_H
#define SOLVE_FIND_LONG_H

#include "solve/find/search.h"

/* Each `attempt` has dice of its own. True if it makes the goal, and only then is `hit` changed. */
bool try_long_hand(Tables *tables, const Question *question, Goal goal, uint64_t attempt,
                   Effort *effort, Formula *hit);

#endif
