/*
 * The solver for the rules without brackets, flat and chain. Under them every distinct string is a
 * solution, so nothing can be skipped: it tries each order of the cards with each choice of
 * operators. It is quick because orders that start alike share their work, and because the
 * processor tries several choices of operators at once. kernel.h explains how.
 */
#ifndef SOLVE_FLAT_FLAT_H
#define SOLVE_FLAT_FLAT_H

#include "core/result.h"
#include "solve/shared/kernel.h"

/* Raise this when the flat score changes: stored scores are then set aside. */
enum { FLAT_DIFFICULTY_MODEL = 1 };

/*
 * Solves `result->puzzle`, and lists up to `limit` solutions. With `first_only` it stops early,
 * and the count only says whether there is one. False when memory runs out.
 */
bool flat_solve(Kernel kernel, size_t limit, bool first_only, Result *result);

#endif
