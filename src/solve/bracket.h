/* The solver for the classic and whole rules. */
#ifndef SOLVE_BRACKET_H
#define SOLVE_BRACKET_H

#include "core/result.h"
#include "solve/bracket_search.h"
#include "solve/difficulty.h"

/* Starts as all zeros but for the search's catalog, and is reused from hand to hand. */
typedef struct {
    Search search;
    Ranked *ranked;
    size_t ranked_capacity;
} Bracket;

/* The solutions that leave the same cards over. Start with all zeros. */
typedef struct {
    Part used;
    FormList cores;
    const Form *spare; /* NULL when no card is left, or those left need not be used */
} Family;

/* After search_begin, steps to the next family that has solutions. */
bool bracket_next_family(Search *search, int32_t target, Family *family);

/* As flat_solve. */
bool bracket_solve(Bracket *bracket, size_t limit, bool first_only, Result *result);

void bracket_free(Bracket *bracket);

#endif
