/*
 * Answers puzzles: from the database where it can, else live. The tools and the library both go
 * through here. For one thread at a time.
 */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "core/result.h"
#include "solve/flat.h"

typedef struct Engine Engine;

typedef struct {
    const char *database; /* NULL for none */
    bool database_only;   /* fail rather than solve live */
    Kernel kernel;
    /* Called once, if the database turns out to be of no use and is set aside. */
    void (*warn)(void *context, const char *message);
    void *context;
} EngineOptions;

/* A database that cannot be opened at all is HAND24_IO_ERROR. */
Status engine_open(const EngineOptions *options, Engine **opened, Error *error);
void engine_close(Engine *engine);

/* Counts and scores all solutions, and lists the first `limit`. */
Status engine_answer(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                     Error *error);

/* When it has to solve live, this stops at the first solution. */
Status engine_can_solve(Engine *engine, const Puzzle *puzzle, bool *solvable, Error *error);

#endif
