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
    size_t target_at;
    bool at_end;
} Cursor;

/* Parcels go round a ring: a worker claims and solves one, and the consumer empties it. */
typedef struct {
    const Plan *plan;
    Catalog *catalog;
    Parcel *ring;
    size_t ring_size;

    pthread_mutex_t lock; /* guards all below, and each parcel's `solved` */
    pthread_cond_t parcel_solved;
    pthread_cond_t parcel_emptied;
    Cursor cursor;
    size_t claimed;
    size_t consumed;
    bool stopped;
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
        puzzle->rules = (Rules)next_member(plan->rules, (int)puzzle->rules, &cursor->at_end);
}

/* Called with the lock held. NULL when there is no more to do. */
static Parcel *claim(Pipeline *pipeline) {
    while (!pipeline->stopped && pipeline->claimed - pipeline->consumed == pipeline->ring_size)
        pthread_cond_wait(&pipeline->parcel_emptied, &pipeline->lock);
    if (pipeline->stopped || pipeline->cursor.at_end)
        return NULL;
    Parcel *parcel = &pipeline->ring[pipeline->claimed++ % pipeline->ring_size];
    for (parcel->count = 0; parcel->count < PARCEL_HANDS && !pipeline->cursor.at_end;) {
        parcel->results[parcel->count++].puzzle = pipeline->cursor.puzzle;
        advance(&pipeline->cursor, pipeline->plan);
    }
    return parcel;
}

static bool solve_parcel(Solver *solver, size_t limit, Parcel *parcel) {
    for (size_t i = 0; i < parcel->count; i++) {
        Puzzle puzzle = parcel->results[i].puzzle;
        if (solver_solve(solver, &puzzle, limit, &parcel->results[i], NULL) != HAND24_OK)
            return false;
    }
    return true;
}

static void *work(void *context) {
    Pipeline *pipeline = context;
    Solver *solver = solver_new(pipeline->catalog, pipeline->plan->kernel);
    pthread_mutex_lock(&pipeline->lock);
    for (Parcel *parcel; (parcel = claim(pipeline));) {
        pthread_mutex_unlock(&pipeline->lock);
        bool solved = solver && solve_parcel(solver, pipeline->plan->limit, parcel);
        pthread_mutex_lock(&pipeline->lock);
        parcel->solved = solved;
        pipeline->stopped |= !solved;
        pthread_cond_signal(&pipeline->parcel_solved);
    }
    pthread_mutex_unlock(&pipeline->lock);
    solver_free(solver);
    return NULL;
}

/* NULL if a worker ran out of memory. */
static Parcel *await_parcel(Pipeline *pipeline) {
    pthread_mutex_lock(&pipeline->lock);
    Parcel *parcel = &pipeline->ring[pipeline->consumed % pipeline->ring_size];
    while (!parcel->solved && !pipeline->stopped)
        pthread_cond_wait(&pipeline->parcel_solved, &pipeline->lock);
    if (pipeline->stopped)
        parcel = NULL;
    pthread_mutex_unlock(&pipeline->lock);
    return parcel;
}

static Status consume_all(Pipeline *pipeline, Consumer *consume, void *context, Error *error) {
    for (size_t left = plan_hand_count(pipeline->plan); left > 0;) {
        Parcel *parcel = await_parcel(pipeline);
        if (!parcel)
            return NO_MEMORY(error);
        for (size_t i = 0; i < parcel->count; i++, left--)
            TRY(consume(context, &parcel->results[i], error));
        pthread_mutex_lock(&pipeline->lock);
        parcel->solved = false;
        pipeline->consumed++;
        pthread_cond_signal(&pipeline->parcel_emptied);
        pthread_mutex_unlock(&pipeline->lock);
    }
    return HAND24_OK;
}

static Status run_workers(Pipeline *pipeline, Consumer *consume, void *context, Error *error) {
    pthread_t workers[MAX_JOBS];
    int started = 0;
    int code = 0;
    while (started < pipeline->plan->jobs &&
           (code = pthread_create(&workers[started], NULL, work, pipeline)) == 0)
        started++;
    Status status = started > 0 ? consume_all(pipeline, consume, context, error)
                                : IO_ERROR(error, "start", "a thread", code);
    pthread_mutex_lock(&pipeline->lock);
    pipeline->stopped = true;
    pthread_cond_broadcast(&pipeline->parcel_emptied);
    pthread_mutex_unlock(&pipeline->lock);
    while (started > 0)
        pthread_join(workers[--started], NULL);
    return status;
}

Status pipeline_run(const Plan *plan, Consumer *consume, void *context, Error *error) {
    Pipeline pipeline = {
        .plan = plan,
        .catalog = catalog_new(),
        .ring_size = (size_t)plan->jobs + SPARE_PARCELS,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .parcel_solved = PTHREAD_COND_INITIALIZER,
        .parcel_emptied = PTHREAD_COND_INITIALIZER,
        .cursor.puzzle = {hand_first(__builtin_ctz(plan->sizes)), (Rules)__builtin_ctz(plan->rules),
                          plan->targets.values[0]},
    };
    pipeline.ring = calloc(pipeline.ring_size, sizeof *pipeline.ring);
    Status status = pipeline.catalog && pipeline.ring
                        ? run_workers(&pipeline, consume, context, error)
                        : NO_MEMORY(error);
    for (size_t at = 0; pipeline.ring && at < pipeline.ring_size; at++)
        for (size_t i = 0; i < PARCEL_HANDS; i++)
            result_free(&pipeline.ring[at].results[i]);
    free(pipeline.ring);
    catalog_free(pipeline.catalog);
    return status;
}
