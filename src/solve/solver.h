/*
 * The one way in to the solvers that list solutions, for the generator and for live answers alike.
 * It picks flat.h or bracket.h by the rules.
 */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "core/result.h"
#include "solve/bracket/catalog.h"
#include "solve/flat/flat.h"

/* For one thread at a time. Solvers on different threads may share a catalog. */
typedef struct Solver Solver;

/* With a NULL catalog the solver keeps its own. NULL when memory runs out. */
Solver *solver_new(Catalog *shared, Kernel kernel);
void solver_free(Solver *solver);

/* What it holds between hands, but for a shared catalog. Takes NULL too. */
size_t solver_bytes(const Solver *solver);

/* Counts and scores all solutions, and lists the first `limit`. */
Status solver_solve(Solver *solver, const Puzzle *puzzle, size_t limit, Result *result,
                    Error *error);

/* Stops at the first solution. */
Status solver_can_solve(Solver *solver, const Puzzle *puzzle, bool *solvable, Error *error);

/* The version of the model behind the scores and the order under these rules. */
int solver_model(Rules rules);

#endif
