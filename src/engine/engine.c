#include "engine/engine.h"

#include "engine/cache.h"
#include "solve/reach.h"
#include "solve/solver.h"

struct Engine {
    Lookup lookup;
    Solver *solver;
    Reach *reach; /* made on first use */
    Cache cache;
};

static void close_lookup(Lookup lookup) {
    if (lookup.close)
        lookup.close(lookup.context);
}

Status engine_open(Lookup lookup, Kernel kernel, Engine **opened, Error *error) {
    Solver *solver = solver_new(NULL, kernel);
    *opened = solver ? malloc(sizeof **opened) : NULL;
    if (!*opened) {
        solver_free(solver);
        close_lookup(lookup);
        return NO_MEMORY(error);
    }
    **opened = (Engine){.lookup = lookup, .solver = solver};
    return HAND24_OK;
}

void engine_close(Engine *engine) {
    if (!engine)
        return;
    close_lookup(engine->lookup);
    solver_free(engine->solver);
    reach_free(engine->reach);
    cache_free(&engine->cache);
    free(engine);
}

static Status look_up(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                      Error *error) {
    Lookup lookup = engine->lookup;
    result->from_database = false;
    return lookup.find ? lookup.find(lookup.context, puzzle, limit, result, error) : HAND24_OK;
}

static Status answer_afresh(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                            Error *error) {
    TRY(look_up(engine, puzzle, limit, result, error));
    return result->from_database ? HAND24_OK
                                 : solver_solve(engine->solver, puzzle, limit, result, error);
}

Status engine_answer(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                     Error *error) {
    if (limit > 1)
        return answer_afresh(engine, puzzle, limit, result, error);
    if (!cache_find(&engine->cache, puzzle, result)) {
        TRY(answer_afresh(engine, puzzle, 1, result, error));
        cache_add(&engine->cache, result);
    }
    result->listed = limit ? result->listed : 0;
    return HAND24_OK;
}

Status engine_can_solve(Engine *engine, const Puzzle *puzzle, bool *solvable, Error *error) {
    Result result = {0};
    TRY(look_up(engine, puzzle, 0, &result, error));
    *solvable = result.count > 0;
    return result.from_database ? HAND24_OK
                                : solver_can_solve(engine->solver, puzzle, solvable, error);
}

Status engine_stored_targets(Engine *engine, const Hand *hand, Rules rules, int32_t high,
                             uint64_t *bits, bool *found, Error *error) {
    Lookup lookup = engine->lookup;
    *found = false;
    TRY(reach_check_size(hand, error));
    return lookup.find_targets
               ? lookup.find_targets(lookup.context, hand, rules, high, bits, found, error)
               : HAND24_OK;
}

Status engine_targets(Engine *engine, const Hand *hand, Rules rules, int32_t high, uint64_t *bits,
                      Error *error) {
    bool found;
    TRY(engine_stored_targets(engine, hand, rules, high, bits, &found, error));
    if (found)
        return HAND24_OK;
    if (!engine->reach && !(engine->reach = reach_new(NULL)))
        return NO_MEMORY(error);
    return reach_find(engine->reach, hand, rules, high, bits, error);
}

Status engine_nearest(Engine *engine, Puzzle *puzzle, int32_t reach, bool *found, Error *error) {
    TRY(engine_can_solve(engine, puzzle, found, error));
    Puzzle near = *puzzle;
    for (int32_t tried = 2; !*found && tried / 2 <= reach; tried++) {
        near.target = puzzle->target + (tried % 2 ? tried / 2 : -tried / 2);
        if (near.target >= 1 && near.target <= HAND24_MAX_TARGET)
            TRY(solver_can_solve(engine->solver, &near, found, error));
    }
    if (*found)
        *puzzle = near;
    return HAND24_OK;
}
