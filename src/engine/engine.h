/*
 * Answers puzzles: from its lookup where it can, else live. The tools and the library both go
 * through here. An engine is for one thread at a time, but can hand out more for other threads.
 */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "core/result.h"
#include "core/targets.h"
#include "solve/find/effort.h"
#include "solve/flat/flat.h"

typedef struct Engine Engine;

/* Where answers may be found without solving. All zeros for nowhere. */
typedef struct {
    void *context;
    /* As engine_answer, but it may pass: `result->from_database` says whether it answered. */
    Status (*find)(void *context, const Puzzle *puzzle, size_t limit, Result *result, Error *error);
    /* The same for engine_targets. */
    Status (*find_targets)(void *context, const Hand *hand, Rules rules, int32_t high,
                           uint64_t *bits, bool *found, Error *error);
    void (*close)(void *context);
} Lookup;

/* The engine takes the lookup over, even if this fails. */
Status engine_open(Lookup lookup, Kernel kernel, Engine **opened, Error *error);
void engine_close(Engine *engine);

/*
 * Before its first answer: gives each of the `jobs` workers of an ordered map an engine. They share
 * the solvers' tables and earlier answers, and take turns at the lookup. That of worker 0 is this
 * one.
 */
Status engine_share(Engine *engine, int jobs, Error *error);
int engine_jobs(const Engine *engine);
Engine *engine_for(Engine *engine, int worker);

/* What it keeps from earlier puzzles, besides its lookup. */
size_t engine_bytes(const Engine *engine);

/* How often it has had to solve live. */
uint64_t engine_solved(const Engine *engine);

/* Counts and scores all solutions, and lists the first `limit`. */
Status engine_answer(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                     Error *error);

/* When it has to solve live, this stops at the first solution. */
Status engine_can_solve(Engine *engine, const Puzzle *puzzle, bool *solvable, Error *error);

/* As reach_find. */
Status engine_targets(Engine *engine, const Hand *hand, Rules rules, int32_t high, uint64_t *bits,
                      Error *error);

/* The same under any rules. The question's own target does not matter. NULL is the usual effort. */
Status engine_question_targets(Engine *engine, const Question *question, int32_t high,
                               Effort *effort, uint64_t *bits, Error *error);

/* As engine_targets, for those that can be made with at most so many of the cards. */
Status engine_targets_with(Engine *engine, const Hand *hand, Rules rules, int cards, int32_t high,
                           uint64_t *bits, Error *error);

/* Sets `fewest[t]` for each t up to `high`: the fewest cards that make it, or 0 if none do. */
Status engine_fewest(Engine *engine, const Hand *hand, Rules rules, int32_t high, uint8_t *fewest,
                     Error *error);

/* As engine_answer, but it counts and lists only the solutions that use the fewest cards. */
Status engine_answer_shortest(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                              Error *error);

/* Moves the target to the nearest within `reach` that can be made, the lower on a tie; if any. */
Status engine_nearest(Engine *engine, Puzzle *puzzle, int32_t reach, bool *found, Error *error);

#endif
