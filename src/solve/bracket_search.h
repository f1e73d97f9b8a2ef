/*
 * Finds the cores that make a given value from a given part of one hand.
 *
 * It works backwards. An expression ends in one operator, which cuts its cards in two. Once the
 * value of the smaller side is chosen, there are at most five values that the other side could
 * supply: for 24, beside an 8, those are 16, 32, 3, 1/3 and 192. So the search goes through the
 * values of the smaller side, and looks only for those five on the other.
 *
 * Parts of up to four cards have a table of all their cores (bracket_table.h), so there it is a
 * lookup. A larger part is cut again in the same way, and a memo keeps what was found.
 */
#ifndef SOLVE_BRACKET_SEARCH_H
#define SOLVE_BRACKET_SEARCH_H

#include "base/hash_table.h"
#include "core/question.h"
#include "solve/bracket_table.h"
#include "solve/catalog.h"
#include "solve/parts.h"

/* A lookup that is waiting to be made, and the smaller side that its match would be joined with. */
typedef struct {
    uint64_t hash;
    const CoreTable *table;
    const Entry *partner;
    uint8_t need;
    bool sides_alike;
} Probe;

enum { MAX_PROBES = 256 };

/* Starts as all zeros but for the catalog, and is reused from hand to hand. */
typedef struct {
    Catalog *catalog;
    Parts parts; /* of the hand without its zeros, which are never part of a core */
    int zeros;
    Rules rules;
    bool first_only;             /* lists then hold any one expression, which need not be a core */
    bool out_of_memory;          /* lists are then incomplete */
    int table_cards;             /* parts of up to this many cards have tables */
    int64_t bound_of[MAX_PARTS]; /* on numerator + denominator of the part's values */
    const CoreTable *table_of[MAX_PARTS];
    FormBuffer gathering[MAX_CARDS + 1]; /* one for each size of part */
    Probe probes[MAX_PROBES];
    size_t probe_count;
    HashTable memo; /* the cores already found for a part and a value */
    Arena arena;    /* everything that lasts until the next hand */
} Search;

void search_begin(Search *search, const Puzzle *puzzle, bool first_only);
void search_free(Search *search);
size_t search_bytes(const Search *search);

/* `value` is positive and in lowest terms. */
FormList search_cores(Search *search, Part part, Fraction value);

/* The table of a part of up to `table_cards` cards. NULL when memory runs out. */
const CoreTable *search_table(Search *search, Part part);

/* The memo. `part` may have more bits above its own, to tell lists apart. */
bool search_recall(const Search *search, unsigned part, Fraction value, FormList *cores);
void search_remember(Search *search, unsigned part, Fraction value, FormList cores);

#endif
