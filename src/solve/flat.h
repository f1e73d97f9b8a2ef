/*
 * The solver for the rules without brackets, flat and chain. Under them every distinct string is a
 * solution, so nothing can be skipped: it tries each order of the cards with each choice of
 * operators. It is quick because orders that start alike share their work, and because the
 * processor tries several choices of operators at once. flat_kernel.h explains how.
 */
#ifndef SOLVE_FLAT_H
#define SOLVE_FLAT_H

#include "core/result.h"

/* Raise this when the flat score changes: stored scores are then set aside. */
enum { FLAT_DIFFICULTY_MODEL = 1 };

typedef enum { KERNEL_FASTEST, KERNEL_PORTABLE } Kernel;

/* The value of HAND24_KERNEL, or NULL: "portable" turns off the code for particular processors. */
Kernel kernel_named(const char *name);

/* "avx2" or "portable": the code that `kernel` stands for on this processor. */
const char *kernel_name(Kernel kernel);

/*
 * Solves `result->puzzle`, and lists up to `limit` solutions. With `first_only` it stops early,
 * and the count only says whether there is one. False when memory runs out.
 */
bool flat_solve(Kernel kernel, size_t limit, bool first_only, Result *result);

#endif
