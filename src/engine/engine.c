#include "engine/engine.h"

#include "base/hash_table.h"
#include "solve/reach.h"
#include "solve/solver.h"

struct Engine {
    Lookup lookup;
    Solver *solver;
    Reach *reach;    /* made on first use */
    HashTable cache; /* of Summary */
};

/* Room for every hand of the default database, under all three rules. */
enum { MOST_CACHED = 3 << 15 };

/* All of a result but its list. Batches ask about the same puzzles again and again. */
typedef struct {
    uint64_t key[3];
    uint32_t count; /* eight cards have fewer than 2^30 expressions */
    uint32_t difficulty;
    bool from_database;
    Solution first;
} Summary;

static inline void set_key(Summary *summary, const Puzzle *puzzle) {
    _Static_assert(sizeof puzzle->hand.cards == 2 * sizeof(uint64_t), "the cards fill two words");
    summary->key[0] = (uint64_t)puzzle->rules << 36 | (uint64_t)puzzle->hand.size << 32 |
                      (uint32_t)puzzle->target;
    memcpy(summary->key + 1, puzzle->hand.cards, sizeof puzzle->hand.cards);
}

/* On a hit `result` lists its first solution, if it has one. */
static bool recall(const HashTable *cache, const Puzzle *puzzle, Result *result) {
    Summary wanted;
    set_key(&wanted, puzzle);
    const Summary *known = hash_table_find(cache, SLOT_FORM(Summary), wanted.key);
    if (!known || !result_reserve(result, 1))
        return false;
    result_begin(result, puzzle);
    result->count = known->count;
    result->difficulty = known->difficulty;
    result->from_database = known->from_database;
    result->solutions[0] = known->first;
    result->listed = known->count > 0;
    return true;
}

/* Without memory nothing is remembered, which only costs time. */
static void remember(HashTable *cache, const Result *result) {
    Summary summary = {.count = (uint32_t)result->count,
                       result->difficulty,
                       result->from_database,
                       result->count ? result->solutions[0] : 0};
    set_key(&summary, &result->puzzle);
    if (cache->count == MOST_CACHED)
        hash_table_clear(cache, SLOT_FORM(Summary));
    hash_table_put(cache, SLOT_FORM(Summary), &summary);
}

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
    hash_table_free(&engine->cache);
    free(engine);
}

size_t engine_bytes(const Engine *engine) {
    return solver_bytes(engine->solver) + reach_bytes(engine->reach) +
           hash_table_bytes(&engine->cache, SLOT_FORM(Summary));
}

static Status look_up(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                      Error *error) {
    Lookup lookup = engine->lookup;
    result->from_database = false;
    if (!lookup.find)
        return HAND24_OK;
    Puzzle stored = {puzzle->hand, rules_for_solving(puzzle->rules), puzzle->target};
    Status status = lookup.find(lookup.context, &stored, limit, result, error);
    result->puzzle.rules = puzzle->rules;
    return status;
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
    if (!recall(&engine->cache, puzzle, result)) {
        TRY(answer_afresh(engine, puzzle, 1, result, error));
        remember(&engine->cache, result);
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
    return lookup.find_targets ? lookup.find_targets(lookup.context, hand, rules_for_solving(rules),
                                                     high, bits, found, error)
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
