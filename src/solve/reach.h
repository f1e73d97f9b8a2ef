/* Finds every target that a hand can make, in one pass. See docs/architecture.md. */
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

Status reach_check_size(const Hand *hand, Error *error);

/* Fills TARGET_WORDS(high) words. Bit 0, and those past `high`, mean nothing. */
Status reach_find(Reach *reach, const Hand *hand, Rules rules, int32_t high, uint64_t *bits,
                  Error *error);

#endif
