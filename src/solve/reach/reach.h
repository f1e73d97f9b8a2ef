/*
 * Finds every target that a hand can make, in one pass.
 *
 * To ask a solver about each of a thousand targets would repeat nearly all of its work. This goes
 * forwards instead, and forgets the expressions: it lists the values that each part of the hand can
 * make (lists.h), from the values of smaller ones. For the whole hand, which would have the
 * most values by far, it makes no list, and only marks the targets that are hit. It stops as soon
 * as all are.
 *
 * Nothing is kept from one hand to the next, so any numbers take about as long as playing cards.
 */
#ifndef SOLVE_REACH_REACH_H
#define SOLVE_REACH_REACH_H

#include "core/rules.h"
#include "core/targets.h"
#include "solve/shared/kernel.h"

/* For one thread at a time. */
typedef struct Reach Reach;

/* NULL when memory runs out. It never needs more. */
Reach *reach_new(Kernel kernel);
void reach_free(Reach *reach);

/* What it holds. Takes NULL too. */
size_t reach_bytes(const Reach *reach);

Status reach_check_size(const Hand *hand, Error *error);

/*
 * The targets that at most so many of the hand's cards can make, where the rules let it use so few.
 * Fills TARGET_WORDS(high) words. Bit 0, and those past `high`, mean nothing.
 */
void reach_find(Reach *reach, const Hand *hand, Rules rules, int cards, int32_t high,
                uint64_t *bits);

#endif
