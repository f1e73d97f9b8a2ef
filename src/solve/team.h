/*
 * The solvers of the threads of an ordered map. Each worker has its own, made when it first needs
 * them, and those that list solutions share their tables of sub-hands.
 */
#ifndef SOLVE_TEAM_H
#define SOLVE_TEAM_H

#include "base/ordered_map.h"
#include "solve/reach/reach.h"
#include "solve/solver.h"

/* Starts as all zeros but for the kernel. */
typedef struct {
    Kernel kernel;
    int jobs;
    Catalog *cores;
    Solver *solvers[MAX_JOBS];
    Reach *reaches[MAX_JOBS];
} Team;

/* Free it even if this fails. */
Status team_start(Team *team, int jobs, Error *error);
void team_free(Team *team);

/* What one worker holds between hands, but for the shared tables. */
size_t team_bytes(const Team *team, int worker);

/* As solver_solve, solver_can_solve and reach_find. */
Status team_solve(Team *team, int worker, const Puzzle *puzzle, size_t limit, Result *result,
                  Error *error);
Status team_can_solve(Team *team, int worker, const Puzzle *puzzle, bool *solvable, Error *error);
Status team_reach(Team *team, int worker, const Hand *hand, Rules rules, int cards, int32_t high,
                  uint64_t *bits, Error *error);

#endif
