#include "solve/solver.h"

#include "solve/bracket/bracket.h"

struct Solver {
    Kernel kernel;
    Catalog *own_catalog;
    Search search;
};

Solver *solver_new(Catalog *shared, Kernel kernel) {
    Solver *solver = calloc(1, sizeof *solver);
    if (solver) {
        solver->kernel = kernel;
        solver->search.has_avx2 = kernel_is_avx2(kernel);
        solver->search.stock.catalog = shared;
    }
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver)
        return;
    search_free(&solver->search);
    catalog_free(solver->own_catalog);
    free(solver);
}

size_t solver_bytes(const Solver *solver) {
    if (!solver)
        return 0;
    return sizeof *solver + catalog_bytes(solver->own_catalog) + search_bytes(&solver->search);
}

static bool run(Solver *solver, size_t limit, bool first_only, Result *result) {
    if (!rules_allow_brackets(result->puzzle.rules))
        return flat_solve(solver->kernel, limit, first_only, result);
    Search *search = &solver->search;
    if (!search->stock.catalog)
        search->stock.catalog = solver->own_catalog = catalog_new();
    return search->stock.catalog && bracket_solve(search, limit, first_only, result);
}

Status solver_solve(Solver *solver, const Puzzle *puzzle, size_t limit, Result *result,
                    Error *error) {
    result_begin(result, puzzle);
    return run(solver, limit, false, result) ? HAND24_OK : NO_MEMORY(error);
}

Status solver_can_solve(Solver *solver, const Puzzle *puzzle, bool *solvable, Error *error) {
    Result result = {.puzzle = *puzzle};
    bool finished = run(solver, 0, true, &result);
    *solvable = result.count > 0;
    return finished ? HAND24_OK : NO_MEMORY(error);
}

int solver_model(Rules rules) {
    return rules_allow_brackets(rules) ? DIFFICULTY_MODEL : FLAT_DIFFICULTY_MODEL;
}
