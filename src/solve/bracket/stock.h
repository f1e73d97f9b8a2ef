/*
 * Gets the tables of one hand's parts, and builds only those that will pay.
 *
 * A table pays if many hands use it. So it goes into the shared catalog once its cards have come up
 * a few times in short order, or at once in a hand that a database could hold. Otherwise it lasts
 * for one hand, and where the search needs only lookups in it, a sketch takes its place.
 */
#ifndef SOLVE_BRACKET_STOCK_H
#define SOLVE_BRACKET_STOCK_H

#include "solve/bracket/catalog.h"
#include "solve/bracket/table.h"
#include "solve/shared/parts.h"

enum { TALLIES_LOG2 = 12 };

/* Starts as all zeros but for the catalog, and is reused from hand to hand. */
typedef struct {
    Catalog *catalog;
    Parts parts;
    Rules rules;
    const CoreTable *table_of[MAX_PARTS];  /* never a sketch */
    const CoreTable *lookup_of[MAX_PARTS]; /* the table if there is one, or else the sketch */
    bool is_shared[MAX_PARTS];
    /* For sub-hands that came up lately: a hash, whose lowest bits say how often. */
    uint32_t tallies[1 << TALLIES_LOG2];
    FormBuffer scratch;
    Arena arena; /* everything that lasts until the next hand */
} Stock;

void stock_begin(Stock *stock, const Hand *hand, Rules rules);
void stock_free(Stock *stock);
size_t stock_bytes(const Stock *stock);

/* Use stock_table. */
const CoreTable *stock_provide(Stock *stock, Part part, bool may_sketch);

/* For a part of up to MAX_TABLE_CARDS. NULL when memory runs out. */
static inline const CoreTable *stock_table(Stock *stock, Part part, bool may_sketch) {
    const CoreTable *known = (may_sketch ? stock->lookup_of : stock->table_of)[part];
    return known ? known : stock_provide(stock, part, may_sketch);
}

#endif
