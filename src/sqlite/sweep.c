#include "sqlite/sweep.h"

#include "base/ordered_map.h"

#include <stdatomic.h>

/* A hand may take a microsecond or a second, so a batch also ends by the clock or its memory. */
enum { MOST_FOR_A_WORKER = 512, MOST_LISTED = 1 << 19 };

/* Lookups gain nothing from a long batch, and a short one stays in the processor's cache. */
enum { MOST_LOOKED_UP = 1 << 11 };
static const double LONGEST_SECONDS = 0.05;

static void drop_answers(Sweep *sweep) {
    for (size_t i = 0; i < sweep->count; i++) {
        result_free(&sweep->answers[i].result);
        free(sweep->answers[i].bits);
    }
    sweep->count = sweep->at = sweep->used = 0;
    sweep->has_used_this = false;
}

void sweep_rewind(Sweep *sweep) {
    drop_answers(sweep);
    sweep->place = (Place){0};
}

void sweep_free(Sweep *sweep) {
    drop_answers(sweep);
    free(sweep->answers);
    free(sweep->route.listed);
}

bool sweep_next(Sweep *sweep) {
    sweep->at++;
    if (sweep->steps)
        ++*sweep->steps;
    sweep->has_used_this = false;
    return route_next(&sweep->route, &sweep->place);
}

typedef struct {
    const Sweep *sweep;
    const Cursor *cursor;
    double deadline;
    bool only_looks_up; /* it ends with the first answer that has to be solved */
    atomic_size_t taken;
    atomic_size_t listed;
} Batch;

static bool goes_on(const Batch *batch) {
    return batch->taken == 0 ||
           (batch->taken < batch->sweep->count &&
            batch->listed < (batch->only_looks_up ? MOST_LOOKED_UP : MOST_LISTED) &&
            seconds_now() < batch->deadline);
}

/* The workers take the answers in order, so those that get done are the first. */
static Status work_on(void *shared, int worker, void *unused, Error *error) {
    (void)unused;
    Batch *batch = shared;
    const Sweep *sweep = batch->sweep;
    Engine *engine = engine_for(batch->cursor->engine, worker);
    uint64_t solved = engine_solved(engine);
    while (goes_on(batch) && !(batch->only_looks_up && engine_solved(engine) > solved)) {
        size_t at = batch->taken++;
        if (at >= sweep->count)
            break;
        TRY(sweep->work(batch->cursor->state, engine, &sweep->answers[at], error));
        batch->listed += sweep->answers[at].result.listed;
    }
    return HAND24_OK;
}

/* Lookups take turns at the file, so for those more threads would only cost time. */
static Status work_on_all_cores(Batch *batch, int jobs, Error *error) {
    uint64_t solved = engine_solved(batch->cursor->engine);
    batch->only_looks_up = true;
    TRY(work_on(batch, 0, NULL, error));
    batch->only_looks_up = false;
    if (engine_solved(batch->cursor->engine) == solved || !goes_on(batch))
        return HAND24_OK;
    OrderedMap *map;
    TRY(ordered_map_open(&(MapSteps){batch, 1, work_on, .one_at_a_time = true}, jobs, &map, error));
    void *item;
    for (int i = 0; i < jobs && ordered_map_add(map, 0, &item, NULL) == HAND24_OK; i++)
        ;
    Status status = ordered_map_drain(map, error);
    ordered_map_close(map);
    return status;
}

static Status answer_from_here(Sweep *sweep, const Cursor *cursor, Error *error) {
    size_t jobs = (size_t)engine_jobs(cursor->engine);
    size_t wanted = sweep->at <= 2 * sweep->used ? 2 * sweep->used : sweep->used / 2;
    wanted = wanted < 1 ? 1 : wanted < jobs * MOST_FOR_A_WORKER ? wanted : jobs * MOST_FOR_A_WORKER;
    drop_answers(sweep);
    TRY(session_go_on(cursor->module->session, HAND24_OK, error));
    if (!RESERVE(sweep->answers, sweep->capacity, wanted))
        return NO_MEMORY(error);
    Place ahead = sweep->place;
    do
        sweep->answers[sweep->count++] = (Answer){.result.puzzle = ahead.puzzle};
    while (sweep->count < wanted && route_next(&sweep->route, &ahead));
    Batch batch = {sweep, cursor, .deadline = seconds_now() + LONGEST_SECONDS};
    Status status = work_on_all_cores(&batch, (int)jobs, error);
    sweep->count = batch.taken < sweep->count ? batch.taken : sweep->count;
    if (status != HAND24_OK)
        drop_answers(sweep);
    return status;
}

Status sweep_answer(Sweep *sweep, const Cursor *cursor, AnswerWork *work, const Answer **answer,
                    Error *error) {
    if (sweep->at >= sweep->count || sweep->work != work) {
        sweep->work = work;
        TRY(answer_from_here(sweep, cursor, error));
    }
    sweep->used += !sweep->has_used_this;
    sweep->has_used_this = true;
    *answer = &sweep->answers[sweep->at];
    return HAND24_OK;
}
