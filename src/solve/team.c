#include "solve/team.h"

/* A lone worker keeps tables of its own, and makes them only if it needs them. */
Status team_start(Team *team, int jobs, Error *error) {
    team->jobs = jobs;
    return jobs == 1 || (team->cores = catalog_new()) ? HAND24_OK : NO_MEMORY(error);
}

void team_free(Team *team) {
    for (int worker = 0; worker < team->jobs; worker++) {
        solver_free(team->solvers[worker]);
        reach_free(team->reaches[worker]);
    }
    catalog_free(team->cores);
}

size_t team_bytes(const Team *team, int worker) {
    return solver_bytes(team->solvers[worker]) + reach_bytes(team->reaches[worker]);
}

static bool has_solver(Team *team, int worker) {
    return team->solvers[worker] || (team->solvers[worker] = solver_new(team->cores, team->kernel));
}

Status team_solve(Team *team, int worker, const Puzzle *puzzle, size_t limit, Result *result,
                  Error *error) {
    return has_solver(team, worker)
               ? solver_solve(team->solvers[worker], puzzle, limit, result, error)
               : NO_MEMORY(error);
}

Status team_can_solve(Team *team, int worker, const Puzzle *puzzle, bool *solvable, Error *error) {
    return has_solver(team, worker)
               ? solver_can_solve(team->solvers[worker], puzzle, solvable, error)
               : NO_MEMORY(error);
}

Status team_reach(Team *team, int worker, const Hand *hand, Rules rules, int cards, int32_t high,
                  uint64_t *bits, Error *error) {
    TRY(reach_check_size(hand, error));
    if (!team->reaches[worker] && !(team->reaches[worker] = reach_new(team->kernel)))
        return NO_MEMORY(error);
    reach_find(team->reaches[worker], hand, rules, cards, high, bits);
    return HAND24_OK;
}
