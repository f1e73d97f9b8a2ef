#include "engine/engine.h"

#include "base/hash_table.h"
#include "solve/find/find.h"
#include "solve/flat/nearest.h"
#include "solve/team.h"

#include <pthread.h>

/* What the engines of all threads have in common. */
typedef struct {
    Lookup lookup;
    pthread_mutex_t looking_up;
    HashTable cache; /* of Summary */
    pthread_mutex_t caching;
    Team team;
    Engine *others; /* of the workers after the first */
} Common;

struct Engine {
    Common *common;
    int worker;
    uint64_t solved;
};

/* Every use of the solvers goes through here. */
static Team *solvers_of(Engine *engine) {
    engine->solved++;
    return &engine->common->team;
}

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
    Common *common = calloc(1, sizeof *common);
    *opened = common ? calloc(1, sizeof **opened) : NULL;
    if (!*opened) {
        free(common);
        close_lookup(lookup);
        return NO_MEMORY(error);
    }
    common->lookup = lookup;
    pthread_mutex_init(&common->looking_up, NULL);
    pthread_mutex_init(&common->caching, NULL);
    common->team.kernel = kernel;
    (*opened)->common = common;
    return team_start(&common->team, 1, error);
}

Status engine_share(Engine *engine, int jobs, Error *error) {
    Common *common = engine->common;
    assert(!common->others);
    if (jobs == 1)
        return HAND24_OK;
    if (!(common->others = calloc((size_t)jobs - 1, sizeof *common->others)))
        return NO_MEMORY(error);
    for (int worker = 1; worker < jobs; worker++)
        common->others[worker - 1] = (Engine){common, .worker = worker};
    return team_start(&common->team, jobs, error);
}

int engine_jobs(const Engine *engine) {
    return engine->common->team.jobs;
}

Engine *engine_for(Engine *engine, int worker) {
    return worker == 0 ? engine : &engine->common->others[worker - 1];
}

void engine_close(Engine *engine) {
    if (!engine)
        return;
    Common *common = engine->common;
    hash_table_free(&common->cache);
    pthread_mutex_destroy(&common->caching);
    close_lookup(common->lookup);
    team_free(&common->team);
    pthread_mutex_destroy(&common->looking_up);
    free(common->others);
    free(common);
    free(engine);
}

size_t engine_bytes(const Engine *engine) {
    return sizeof *engine->common + team_bytes(&engine->common->team, engine->worker) +
           hash_table_bytes(&engine->common->cache, SLOT_FORM(Summary));
}

uint64_t engine_solved(const Engine *engine) {
    return engine->solved;
}

static Status look_up(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                      Error *error) {
    Common *common = engine->common;
    result->from_database = false;
    if (!common->lookup.find)
        return HAND24_OK;
    Puzzle stored = {puzzle->hand, rules_for_solving(puzzle->rules), puzzle->target};
    pthread_mutex_lock(&common->looking_up);
    Status status = common->lookup.find(common->lookup.context, &stored, limit, result, error);
    pthread_mutex_unlock(&common->looking_up);
    result->puzzle.rules = puzzle->rules;
    return status;
}

static Status answer_afresh(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                            Error *error) {
    TRY(look_up(engine, puzzle, limit, result, error));
    return result->from_database
               ? HAND24_OK
               : team_solve(solvers_of(engine), engine->worker, puzzle, limit, result, error);
}

Status engine_answer(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                     Error *error) {
    if (limit > 1)
        return answer_afresh(engine, puzzle, limit, result, error);
    Common *common = engine->common;
    pthread_mutex_lock(&common->caching);
    bool is_known = recall(&common->cache, puzzle, result);
    pthread_mutex_unlock(&common->caching);
    if (!is_known) {
        TRY(answer_afresh(engine, puzzle, 1, result, error));
        pthread_mutex_lock(&common->caching);
        remember(&common->cache, result);
        pthread_mutex_unlock(&common->caching);
    }
    result->listed = limit ? result->listed : 0;
    return HAND24_OK;
}

Status engine_can_solve(Engine *engine, const Puzzle *puzzle, bool *solvable, Error *error) {
    Result result = {0};
    TRY(look_up(engine, puzzle, 0, &result, error));
    *solvable = result.count > 0;
    return result.from_database
               ? HAND24_OK
               : team_can_solve(solvers_of(engine), engine->worker, puzzle, solvable, error);
}

static Status look_up_targets(Common *common, const Hand *hand, Rules rules, int32_t high,
                              uint64_t *bits, bool *found, Error *error) {
    if (!common->lookup.find_targets)
        return HAND24_OK;
    pthread_mutex_lock(&common->looking_up);
    Status status = common->lookup.find_targets(common->lookup.context, hand,
                                                rules_for_solving(rules), high, bits, found, error);
    pthread_mutex_unlock(&common->looking_up);
    return status;
}

Status engine_targets(Engine *engine, const Hand *hand, Rules rules, int32_t high, uint64_t *bits,
                      Error *error) {
    bool found = false;
    TRY(reach_check_size(hand, error));
    TRY(look_up_targets(engine->common, hand, rules, high, bits, &found, error));
    return found ? HAND24_OK
                 : team_reach(solvers_of(engine), engine->worker, hand, rules, hand->size, high,
                              bits, error);
}

Status engine_targets_with(Engine *engine, const Hand *hand, Rules rules, int cards, int32_t high,
                           uint64_t *bits, Error *error) {
    return cards == hand->size ? engine_targets(engine, hand, rules, high, bits, error)
                               : team_reach(solvers_of(engine), engine->worker, hand, rules, cards,
                                            high, bits, error);
}

Status engine_fewest(Engine *engine, const Hand *hand, Rules rules, int32_t high, uint8_t *fewest,
                     Error *error) {
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    memset(fewest, 0, (size_t)high + 1);
    for (int cards = hand->size; cards > 0; cards--) {
        TRY(engine_targets_with(engine, hand, rules, cards, high, bits, error));
        for (int32_t from = 1, to; (from = targets_next(bits, from, high, true)) <= high;
             from = to) {
            to = targets_next(bits, from, high, false);
            memset(fewest + from, cards, (size_t)(to - from));
        }
    }
    return HAND24_OK;
}

Status engine_answer_shortest(Engine *engine, const Puzzle *puzzle, size_t limit, Result *result,
                              Error *error) {
    if (!rules_let_cards_go_unused(puzzle->rules))
        return engine_answer(engine, puzzle, limit, result, error);
    TRY(engine_answer(engine, puzzle, LIST_ALL, result, error));
    int fewest = MAX_CARDS;
    size_t kept = 0;
    for (size_t i = 0; i < result->listed; i++) {
        int cards = solution_size(result->solutions[i], puzzle->hand.size);
        kept = cards < fewest ? 0 : kept;
        fewest = cards < fewest ? cards : fewest;
        if (cards == fewest)
            result->solutions[kept++] = result->solutions[i];
    }
    result->count = kept;
    result->listed = kept < limit ? kept : limit;
    return HAND24_OK;
}

/* With brackets, whatever makes -n can make n, which is nearer. So it need not look below 0. */
static Status search_around(Puzzle *puzzle, int32_t reach, bool *found, Error *error) {
    int32_t target = puzzle->target;
    if (!rules_allow_brackets(puzzle->rules)) {
        Span span = {target > reach ? target - reach : 1,
                     target < HAND24_MAX_TARGET - reach ? target + reach : HAND24_MAX_TARGET};
        puzzle->target = flat_nearest(puzzle, span);
        *found = puzzle->target > 0;
        return HAND24_OK;
    }
    Question question = question_of(puzzle);
    FindResult nearest;
    TRY(find_nearest(&question, target > reach ? target - reach : 0, target + reach,
                     &(Effort){.left = ENDLESS_EFFORT}, &nearest, error));
    assert(nearest.outcome != HAND24_UNKNOWN);
    *found = nearest.outcome == HAND24_FOUND;
    puzzle->target = *found ? (int32_t)formula_value(&nearest.formula) : target;
    return HAND24_OK;
}

Status engine_nearest(Engine *engine, Puzzle *puzzle, int32_t reach, bool *found, Error *error) {
    /* Most misses are narrow, and on a small hand the flat kernels settle those far quicker. */
    enum { ASKED_SINGLY = 8 };
    bool asks = !rules_allow_brackets(puzzle->rules) && puzzle->hand.size <= MAX_LISTED_SIZE;
    int32_t singly = !asks ? 0 : reach < ASKED_SINGLY ? reach : ASKED_SINGLY;
    int32_t target = puzzle->target;
    TRY(engine_can_solve(engine, puzzle, found, error));
    Puzzle near = *puzzle;
    for (int32_t tried = 2; !*found && tried / 2 <= singly; tried++) {
        near.target = target + (tried % 2 ? tried / 2 : -tried / 2);
        if (near.target >= 1 && near.target <= HAND24_MAX_TARGET)
            TRY(team_can_solve(solvers_of(engine), engine->worker, &near, found, error));
    }
    if (!*found && reach > singly) {
        near = *puzzle;
        TRY(search_around(&near, reach, found, error));
    }
    if (*found)
        *puzzle = near;
    return HAND24_OK;
}

Status engine_question_targets(Engine *engine, const Question *question, int32_t high,
                               Effort *effort, uint64_t *bits, Error *error) {
    if (rules_are_extended(question->rules))
        return find_all_targets(question, high, effort ? effort : &(Effort){.left = USUAL_EFFORT},
                                bits, error);
    Hand hand;
    TRY(cards_to_hand(&question->cards, &hand, error));
    return engine_targets(engine, &hand, question->rules, high, bits, error);
}
