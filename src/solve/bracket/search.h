/*
 * Finds the cores that make a given value from a given part of one hand.
 *
 * It works backwards. An expression ends in one operator, which cuts its cards in two. Once the
 * value of the smaller side is chosen, there are at most five values that the other side could
 * supply (needs.h). So the search goes through the values of the smaller side, and looks
 * only for those five on the other.
 *
 * Parts of up to four cards have a table of all their cores (table.h), so there it is a
 * lookup. A larger part is cut again in the same way, and a memo keeps what was found. So is a part
 * that has only a sketch, for the few values that pass it.
 */
#ifndef SOLVE_BRACKET_SEARCH_H
#define SOLVE_BRACKET_SEARCH_H

#include "base/hash_table.h"
#include "core/question.h"
#include "solve/bracket/stock.h"

/* Starts as all zeros but for the catalog and `has_avx2`, and is reused from hand to hand. */
typedef struct {
    Stock stock;   /* of the hand without its zeros, which are never part of a core */
    bool has_avx2; /* and may use it */
    int zeros;
    bool first_only;             /* lists then hold any one expression, which need not be a core */
    bool may_sketch;             /* the order within a list then depends on earlier hands */
    bool out_of_memory;          /* lists are then incomplete */
    int table_cards;             /* parts of up to this many cards have tables or sketches */
    int64_t bound_of[MAX_PARTS]; /* on numerator + denominator of the part's values */
    FormBuffer gathering[MAX_CARDS + 1]; /* one for each size of part */
    HashTable memo;                      /* the cores already found for a part and a value */
} Search;

void search_begin(Search *search, const Puzzle *puzzle, bool first_only);
void search_free(Search *search);
size_t search_bytes(const Search *search);

/* `value` is positive and in lowest terms. */
FormList search_cores(Search *search, Part part, Fraction value);

/* Those of the whole hand whose last step joins the sides of this cut. */
FormList search_cores_across(Search *search, const Cut *cut, Fraction value);

/* The table of a part of up to `table_cards` cards. NULL when memory runs out. */
const CoreTable *search_table(Search *search, Part part);

/* The memo. `part` may have more bits above its own, to tell lists apart. */
bool search_recall(const Search *search, unsigned part, Fraction value, FormList *cores);
void search_remember(Search *search, unsigned part, Fraction value, FormList cores);

#endif
