#include "engine/engine.h"

#include "engine/cache.h"
#include "solve/solver.h"
#include "store/store.h"

struct Engine {
    EngineOptions options;
    Store *store; /* NULL with no database, or after damage was found */
    Solver *solver;
    Cache cache;
};

/* Damage costs a warning and the use of the file; any other failure is the caller's. */
static Status survive_damage(Engine *engine, Status status, const Error *cause, Error *error) {
    if (status == HAND24_OK)
        return status;
    if (status != HAND24_BAD_DATABASE || engine->options.database_only)
        return FAIL(error, status, "%s", cause->message);
    if (engine->options.warn)
        engine->options.warn(engine->options.context, cause->message);
    store_close(engine->store);
    engine->store = NULL;
    return HAND24_OK;
}

Status engine_open(const EngineOptions *options, Engine **opened, Error *error) {
    *opened = NULL;
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine)
        return NO_MEMORY(error);
    engine->options = *options;
    engine->solver = solver_new(NULL, options->kernel);
    Status status = engine->solver ? HAND24_OK : NO_MEMORY(error);
    if (status == HAND24_OK && options->database) {
        Error cause;
        status = store_open(options->database, &engine->store, &cause);
        status = survive_damage(engine, status, &cause, error);
    }
    if (status == HAND24_OK)
        *opened = engine;
    else
        engine_close(engine);
    return status;
}

void engine_close(Engine *engine) {
    if (!engine)
        return;
    store_close(engine->store);
    solver_free(engine->solver);
    cache_free(&engine->cache);
    free(engine);
}

/* `result->from_database` tells whether it was found. */
static Status look_up(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                      Error *error) {
    result->from_database = false;
    const Set *set = engine->store ? store_find_set(engine->store, puzzle) : NULL;
    if (!set || (limit > 1 && !set->has_lists)) {
        if (!engine->options.database_only)
            return HAND24_OK;
        return FAIL(error, HAND24_IO_ERROR, "the database %s %s under %s rules for the target %d",
                    set ? "has only the count, not the list, for" : "does not hold",
                    hand_key(&puzzle->hand).text, rules_name(puzzle->rules), puzzle->target);
    }
    /* Scores and order from another model are worked out afresh: the file is not at fault. */
    if (set->model != solver_model(puzzle->rules))
        return HAND24_OK;
    Error cause;
    Status status = store_lookup(engine->store, set, &puzzle->hand, limit, result, &cause);
    result->from_database = status == HAND24_OK;
    if (status == HAND24_IO_ERROR && !engine->options.database_only)
        status = HAND24_BAD_DATABASE; /* it opened, so a failing disk need not stop the answer */
    return survive_damage(engine, status, &cause, error);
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
