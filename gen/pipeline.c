#include "pipeline.h"

#include "solve/solver.h"

#include <pthread.h>

/* Enough hands that taking the lock is rare, and few enough that their lists stay in cache. */
enum { PARCEL_HANDS = 16, SPARE_PARCELS = 8 };

typedef struct {
    Result results[PARCEL_HANDS];
    size_t count;
    bool solved;
} Parcel;

typedef struct {
    Puzzle puzzle;
    int rules_at;
    size_t target_at;
    bool at_end;
} Cursor;

/*
 * Parcels go round a ring. Each thread claims and solves one; then, unless another is at it, it
 * feeds the consumer all that are next in line. With no thread set apart for that, every core stays
 * busy and a parcel is often consumed from the cache that it was solved in.
 */
typedef struct {
    const Plan *plan;
    Consumer *consume;
    void *context;
    Catalog *catalog;
    Parcel *ring;
    size_t ring_size;

    pthread_mutex_t lock; /* guards all below, and each parcel's `solved` */
    pthread_cond_t changed;
    Cursor cursor;
    size_t claimed;
    size_t consumed;
    bool consuming;
    Status status;
    Error *error;
} Pipeline;

size_t plan_hand_count(const Plan *plan) {
    size_t hands = 0;
    for (int size = MIN_CARDS; size <= MAX_LISTED_SIZE; size++)
        hands += plan->sizes >> size & 1 ? hands_of_size(size) : 0;
    return hands * plan->targets.count * (size_t)__builtin_popcount(plan->rules);
}

/* The least member of `set` above `member`; or, with `*wrapped`, the least of all. */
static int next_member(unsigned set, int member, bool *wrapped) {
    unsigned above = set >> (member + 1) << (member + 1);
    *wrapped = above == 0;
    return __builtin_ctz(above ? above : set);
}

static void advance(Cursor *cursor, const Plan *plan) {
    Puzzle *puzzle = &cursor->puzzle;
    if (hand_next(&puzzle->hand))
        return;
    bool wrapped;
    puzzle->hand = hand_first(next_member(plan->sizes, puzzle->hand.size, &wrapped));
    if (!wrapped)
        return;
    cursor->target_at = (cursor->target_at + 1) % plan->targets.count;
    puzzle->target = plan->targets.values[cursor->target_at];
    if (cursor->target_at == 0)
        cursor->rules_at = next_member(plan->rules, cursor->rules_at, &cursor->at_end);
    puzzle->rules = LISTED_RULES[cursor->rules_at];
}

/* Called with the lock held. NULL when there is no more to do. */
static Parcel *claim(Pipeline *pipeline) {
    while (pipeline->status == HAND24_OK &&
           pipeline->claimed - pipeline->consumed == pipeline->ring_size)
        pthread_cond_wait(&pipeline->changed, &pipeline->lock);
    if (pipeline->status != HAND24_OK || pipeline->cursor.at_end)
        return NULL;
    Parcel *parcel = &pipeline->ring[pipeline->claimed++ % pipeline->ring_size];
    for (parcel->count = 0; parcel->count < PARCEL_HANDS && !pipeline->cursor.at_end;) {
        parcel->results[parcel->count++].puzzle = pipeline->cursor.puzzle;
        advance(&pipeline->cursor, pipeline->plan);
    }
    return parcel;
}

static Status solve_parcel(Solver *solver, size_t limit, Parcel *parcel, Error *error) {
    for (size_t i = 0; i < parcel->count; i++) {
        Puzzle puzzle = parcel->results[i].puzzle;
        TRY(solver_solve(solver, &puzzle, limit, &parcel->results[i], error));
    }
    return HAND24_OK;
}

static Status consume_parcel(const Pipeline *pipeline, const Parcel *parcel, Error *error) {
    for (size_t i = 0; i < parcel->count; i++)
        TRY(pipeline->consume(pipeline->context, &parcel->results[i], error));
    return HAND24_OK;
}

/* Takes the lock back after a piece of work. The first failure stops everyone. */
static void rejoin(Pipeline *pipeline, Status status, const Error *error) {
    pthread_mutex_lock(&pipeline->lock);
    if (status != HAND24_OK && pipeline->status == HAND24_OK)
        pipeline->status = FAIL(pipeline->error, status, "%s", error->message);
    pthread_cond_broadcast(&pipeline->changed);
}

/* Called with the lock held. */
static void consume_next_in_line(Pipeline *pipeline) {
    while (pipeline->status == HAND24_OK && !pipeline->consuming) {
        Parcel *parcel = &pipeline->ring[pipeline->consumed % pipeline->ring_size];
        if (!parcel->solved)
            return;
        Error error;
        pipeline->consuming = true;
        pthread_mutex_unlock(&pipeline->lock);
        rejoin(pipeline, consume_parcel(pipeline, parcel, &error), &error);
        pipeline->consuming = parcel->solved = false;
        pipeline->consumed++;
    }
}

static void *work(void *context) {
    Pipeline *pipeline = context;
    const Plan *plan = pipeline->plan;
    Solver *solver = solver_new(pipeline->catalog, plan->kernel);
    Error error;
    rejoin(pipeline, solver ? HAND24_OK : NO_MEMORY(&error), &error);
    for (Parcel *parcel; (parcel = claim(pipeline));) {
        pthread_mutex_unlock(&pipeline->lock);
        rejoin(pipeline, solve_parcel(solver, plan->limit, parcel, &error), &error);
        parcel->solved = true;
        consume_next_in_line(pipeline);
    }
    pthread_mutex_unlock(&pipeline->lock);
    solver_free(solver);
    return NULL;
}

/* The calling thread is one of the workers, so threads that fail to start only cost time. */
static Status run_workers(Pipeline *pipeline) {
    pthread_t others[MAX_JOBS];
    int started = 0;
    while (started + 1 < pipeline->plan->jobs &&
           pthread_create(&others[started], NULL, work, pipeline) == 0)
        started++;
    work(pipeline);
    while (started > 0)
        pthread_join(others[--started], NULL);
    return pipeline->status;
}

Status pipeline_run(const Plan *plan, Consumer *consume, void *context, Error *error) {
    Pipeline pipeline = {
        .plan = plan,
        .consume = consume,
        .context = context,
        .catalog = catalog_new(),
        .ring_size = (size_t)plan->jobs + SPARE_PARCELS,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .error = error,
        .cursor.rules_at = __builtin_ctz(plan->rules),
        .cursor.puzzle = {hand_first(__builtin_ctz(plan->sizes)),
                          LISTED_RULES[__builtin_ctz(plan->rules)], plan->targets.values[0]},
    };
    pipeline.ring = calloc(pipeline.ring_size, sizeof *pipeline.ring);
    Status status = pipeline.catalog && pipeline.ring ? run_workers(&pipeline) : NO_MEMORY(error);
    for (size_t at = 0; pipeline.ring && at < pipeline.ring_size; at++)
        for (size_t i = 0; i < PARCEL_HANDS; i++)
            result_free(&pipeline.ring[at].results[i]);
    free(pipeline.ring);
    catalog_free(pipeline.catalog);
    return status;
}
