/*
 * The solver for the rules with brackets, classic and whole.
 *
 * Under these rules many expressions count as one solution: 3*8 and 8*3, or 3*8*1 and 3*8/1. What
 * they have in common is their core (docs/rules.md): the part that does the work, whatever the
 * order of its terms. Cards that a core leaves over are spare, and must make 0 or 1 to be attached
 * without effect.
 *
 * So for each part of the hand, the solver asks search.h for the cores that make the target
 * from that part, and spare.h for a way to use up the rest. It then scores the solutions,
 * and lists the simplest first.
 */
#ifndef SOLVE_BRACKET_BRACKET_H
#define SOLVE_BRACKET_BRACKET_H

#include "core/result.h"
#include "solve/bracket/difficulty.h"
#include "solve/bracket/search.h"

/* Some solutions that leave the same cards over. Start with all zeros. */
typedef struct {
    Part used;
    FormList cores;
    const Form *spare; /* NULL when no card is left, or those left need not be used */
    size_t cuts_done;
} Family;

/* After search_begin, steps to the next family that has solutions. */
bool bracket_next_family(Search *search, int32_t target, Family *family);

/* As flat_solve. */
bool bracket_solve(Search *search, size_t limit, bool first_only, Result *result);

#endif
