/*
 * Finds every target that a hand can make, in one pass.
 *
 * To ask a solver about each of a thousand targets would repeat nearly all of its work. This goes
 * forwards instead, and forgets the expressions: it lists the values that each sub-hand can make
 * (reach_values.h), from the values of smaller ones. For the whole hand, which would have the most
 * values by far, it makes no list, and only marks the targets that are hit (reach_marks.h).
 *
 * Up to four cards that are not of a deck's ranks would use each list just once, so for those it
 * tries all steps instead (reach_direct.h).
 */
#ifndef SOLVE_REACH_H
#define SOLVE_REACH_H

#include "core/rules.h"
#include "core/targets.h"
#include "solve/catalog.h"

/* For one thread at a time. Several may share a catalog, which holds no other kind of table. */
typedef struct Reach Reach;

/* With a NULL catalog it keeps its own. NULL when memory runs out. */
Reach *reach_new(Catalog *shared);
void reach_free(Reach *reach);

/* What it holds between hands, but for a shared catalog. Takes NULL too. */
size_t reach_bytes(const Reach *reach);

Status reach_check_size(const Hand *hand, Error *error);

/* Fills TARGET_WORDS(high) words. Bit 0, and those past `high`, mean nothing. */
Status reach_find(Reach *reach, const Hand *hand, Rules rules, int32_t high, uint64_t *bits,
                  Error *error);

/* The same for those that can be made with at most `cards` of the hand, which are not all. */
Status reach_find_with_fewer(Reach *reach, const Hand *hand, Rules rules, int cards, int32_t high,
                             uint64_t *bits, Error *error);

#endif
