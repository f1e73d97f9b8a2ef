#include "pipeline/pipeline.h"

#include "base/ordered_map.h"

#include <errno.h>

/* A chunk should be worth handing over, and yet fit the processor's cache. */
enum { MOST_TASKS = 512, USUAL_BYTES = 1 << 18, MOST_HELD_BYTES = 1 << 22 };
static const double USUAL_SECONDS = 0.001;

/* Some tasks in a row, and what they have come to. It is an item of the ordered map. */
typedef struct {
    Pipeline *pipeline;
    size_t task_count;
    Bytes tasks; /* each comes after its size */
    Bytes rows;
    Bytes notes;
    Tally tally;
    Status status; /* a failure waits for the rows before it */
    Error error;
    double seconds;
    size_t bytes_made;
} Chunk;

struct Pipeline {
    Job job;
    Outlet *outlet;
    PickedColumns picked;
    Arena arena;
    Maker *makers[MAX_JOBS];
    OrderedMap *map;
    Chunk *filling;
    size_t tasks_in_a_chunk;
    size_t tasks_done;
};

Value *maker_line(Maker *maker, const Text *kept) {
    Value *value = maker->line;
    for (size_t i = 0; i < maker->job->kept_count; i++)
        *value++ = kept[i].bytes ? text_value(&kept[i]) : null_value();
    for (size_t i = 0; i < maker->picked->count; i++) {
        *value++ = maker->cells[maker->picked->ids[i]];
        maker->cells[maker->picked->ids[i]].kind = VALUE_NULL;
    }
    return maker->line;
}

size_t maker_place(const Maker *maker, ColumnId column) {
    size_t place = 0;
    while (maker->picked->ids[place] != column)
        place++;
    return maker->job->kept_count + place;
}

void maker_emit(Maker *maker, const Text *kept) {
    if (maker->rows->format)
        rows_encode(maker->rows, maker_line(maker, kept), &maker->sink);
}

void maker_note(Maker *maker, const char *format, ...) {
    Chunk *chunk = maker->sink.context;
    Error line;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&line, format, arguments);
    va_end(arguments);
    if (!bytes_add(&chunk->notes, (Text){line.message, strlen(line.message) + 1}))
        chunk->status = NO_MEMORY(&chunk->error);
}

/* In the chunk's turn. */
static Status pass_on(Chunk *chunk, Error *error) {
    Outlet *outlet = chunk->pipeline->outlet;
    for (size_t at = 0; at < chunk->notes.length; at += strlen(chunk->notes.bytes + at) + 1)
        outlet->note("%s", chunk->notes.bytes + at);
    Text rows = {chunk->rows.bytes, chunk->rows.length};
    chunk->rows.length = chunk->notes.length = 0;
    return rows.length > 0 ? rows_pass(&outlet->rows, rows, error) : HAND24_OK;
}

/* The drain of a maker's sink. */
static int hold_rows(void *item, Text bytes) {
    Chunk *chunk = item;
    chunk->bytes_made += bytes.length;
    Status status = bytes_add(&chunk->rows, bytes) ? HAND24_OK : NO_MEMORY(&chunk->error);
    if (status == HAND24_OK && chunk->rows.length > MOST_HELD_BYTES)
        status = ordered_map_await_turn(chunk->pipeline->map, chunk) ? pass_on(chunk, &chunk->error)
                                                                     : HAND24_STOPPED;
    chunk->status = status == HAND24_OK ? chunk->status : status;
    return status == HAND24_OK ? 0 : ECANCELED;
}

static Maker *maker_new(Pipeline *pipeline, int worker) {
    Outlet *outlet = pipeline->outlet;
    Maker *maker = calloc(1, sizeof *maker + outlet->rows.count * sizeof(Value));
    if (!maker)
        return NULL;
    maker->job = &pipeline->job;
    maker->rows = &outlet->rows;
    maker->picked = &pipeline->picked;
    maker->engine = outlet->engine ? engine_for(outlet->engine, worker) : NULL;
    maker->stopped = outlet->stopped;
    maker->line = (Value *)(maker + 1);
    maker->sink.drain = hold_rows;
    maker->sink.is_terminal = outlet->rows.out->is_terminal;
    return maker;
}

static Status make_rows(void *shared, int worker, void *item, Error *error) {
    Pipeline *pipeline = shared;
    Chunk *chunk = item;
    double started = seconds_now();
    if (!pipeline->makers[worker] && !(pipeline->makers[worker] = maker_new(pipeline, worker)))
        return NO_MEMORY(error);
    Maker *maker = pipeline->makers[worker];
    maker->sink.context = chunk;
    maker->tally = &chunk->tally;
    for (size_t at = 0, size;
         at < chunk->tasks.length && chunk->status == HAND24_OK && maker_goes_on(maker);
         at += size) {
        memcpy(&size, chunk->tasks.bytes + at, sizeof size);
        Status status = pipeline->job.make(maker, chunk->tasks.bytes + at + sizeof(int64_t), error);
        if (chunk->status == HAND24_OK)
            chunk->status = error_pass(&chunk->error, status, error);
        arena_reset(&maker->arena);
    }
    sink_flush(&maker->sink);
    if (maker->sink.failure && chunk->status == HAND24_OK)
        chunk->status = IO_ERROR(&chunk->error, "write", "a row", maker->sink.failure);
    chunk->seconds = seconds_now() - started;
    return HAND24_OK;
}

static void tally_add(Tally *tally, const Tally *more) {
    tally->bad_rows += more->bad_rows;
    tally->shortfalls += more->shortfalls;
    for (size_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        tally->verdicts[verdict] += more->verdicts[verdict];
    tally->records += more->records;
    tally->records_with_any_correct += more->records_with_any_correct;
}

static Status finish(void *shared, void *item, Error *error) {
    Pipeline *pipeline = shared;
    Chunk *chunk = item;
    Outlet *outlet = pipeline->outlet;
    if (outlet->stopped && *outlet->stopped)
        return FAIL(error, HAND24_STOPPED, "the rows are no longer wanted");
    tally_add(&outlet->tally, &chunk->tally);
    TRY(pass_on(chunk, error));
    pipeline->tasks_done += chunk->task_count;
    if (outlet->watch)
        outlet->watch(outlet->watcher, pipeline->tasks_done, pipeline->job.task_count);
    return error_pass(error, chunk->status, &chunk->error);
}

static void release(void *item) {
    Chunk *chunk = item;
    free(chunk->tasks.bytes);
    free(chunk->rows.bytes);
    free(chunk->notes.bytes);
}

Status pipeline_open(const Job *job, Outlet *outlet, Pipeline **opened, Error *error) {
    Pipeline *pipeline = *opened = malloc(sizeof *pipeline);
    if (!pipeline)
        return NO_MEMORY(error);
    *pipeline = (Pipeline){*job, outlet, .tasks_in_a_chunk = 1};
    Rows *rows = &outlet->rows;
    if (rows->format) {
        pipeline->picked = columns_pick(job->columns, &outlet->asked);
        rows->count = job->kept_count + pipeline->picked.count;
        rows->columns =
            columns_head(job->kept, job->kept_count, &pipeline->picked, &pipeline->arena);
        TRY(rows->columns ? rows_begin(rows, error) : NO_MEMORY(error));
    }
    MapSteps steps = {pipeline, sizeof(Chunk), make_rows, finish, release, .one_at_a_time = true};
    return ordered_map_open(&steps, outlet->jobs, &pipeline->map, error);
}

/* A task may take a microsecond or a second, so chunks start small and follow what is measured. */
static void learn_from(Pipeline *pipeline, const Chunk *done) {
    if (done->seconds > 2 * USUAL_SECONDS || done->bytes_made > 2 * USUAL_BYTES)
        pipeline->tasks_in_a_chunk = (done->task_count + 1) / 2;
    else if (done->seconds < USUAL_SECONDS / 2 && done->bytes_made < USUAL_BYTES / 2 &&
             2 * done->task_count > pipeline->tasks_in_a_chunk && done->task_count < MOST_TASKS)
        pipeline->tasks_in_a_chunk = 2 * done->task_count;
}

Status pipeline_add(Pipeline *pipeline, size_t size, void **task, Error *error) {
    Chunk *chunk = pipeline->filling;
    if (!chunk || chunk->task_count >= pipeline->tasks_in_a_chunk ||
        chunk->tasks.length > USUAL_BYTES) {
        void *item;
        pipeline->filling = NULL;
        TRY(ordered_map_add(pipeline->map, chunk ? chunk->tasks.length : 0, &item, error));
        chunk = pipeline->filling = item;
        learn_from(pipeline, chunk);
        chunk->pipeline = pipeline;
        chunk->task_count = chunk->tasks.length = chunk->bytes_made = 0;
        chunk->tally = (Tally){0};
    }
    size = (size + 2 * sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    char *room = bytes_extend(&chunk->tasks, size);
    if (!room)
        return NO_MEMORY(error);
    memcpy(room, &size, sizeof size);
    *task = room + sizeof(int64_t);
    chunk->task_count++;
    return HAND24_OK;
}

Status pipeline_drain(Pipeline *pipeline, Error *error) {
    pipeline->filling = NULL;
    return ordered_map_drain(pipeline->map, error);
}

Status pipeline_close(Pipeline *pipeline, Status status, Error *error) {
    if (!pipeline)
        return status;
    /* A task came before whatever has gone wrong since, and so does its failure. */
    Status earlier = pipeline->map ? pipeline_drain(pipeline, error) : HAND24_OK;
    ordered_map_close(pipeline->map);
    status = rows_end(&pipeline->outlet->rows, earlier == HAND24_OK ? status : earlier, error);
    for (Maker **maker = pipeline->makers; maker < pipeline->makers + MAX_JOBS; maker++) {
        if (*maker) {
            result_free(&(*maker)->result);
            arena_free(&(*maker)->arena);
        }
        free(*maker);
    }
    arena_free(&pipeline->arena);
    free(pipeline);
    return status;
}
