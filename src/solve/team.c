#include "solve/team.h"

Status team_start(Team *team, int jobs, Error *error) {
    team->jobs = jobs;
    team->cores = catalog_new();
    team->values = catalog_new();
    return team->cores && team->values ? HAND24_OK : NO_MEMORY(error);
}

void team_free(Team *team) {
    for (int worker = 0; worker < team->jobs; worker++) {
        solver_free(team->solvers[worker]);
        reach_free(team->reaches[worker]);
    }
    catalog_free(team->cores);
    catalog_free(team->values);
}

Status team_solve(Team *team, int worker, const Puzzle *puzzle, size_t limit, Result *result,
                  Error *error) {
    Solver **solver = &team->solvers[worker];
    if (!*solver && !(*solver = solver_new(team->cores, team->kernel)))
        return NO_MEMORY(error);
    return solver_solve(*solver, puzzle, limit, result, error);
}

Status team_reach(Team *team, int worker, const Hand *hand, Rules rules, int32_t high,
                  uint64_t *bits, Error *error) {
    Reach **reach = &team->reaches[worker];
    if (!*reach && !(*reach = reach_new(team->values)))
        return NO_MEMORY(error);
    return reach_find(*reach, hand, rules, high, bits, error);
}
