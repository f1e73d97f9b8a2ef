#include "cli/workers.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

/* A chunk should be worth handing over, and yet fit the processor's cache. */
enum { MOST_TASKS = 512, USUAL_BYTES = 1 << 18, MOST_HELD_BYTES = 1 << 22 };
static const double USUAL_SECONDS = 0.001;

typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Store;

/* Some tasks in a row, and what they have written. */
typedef struct Chunk {
    size_t turn;
    size_t task_count;
    Store tasks; /* each comes after its size */
    Store rows;
    Store messages;
    int exit_status;
    bool has_failed;
    double seconds;
    size_t bytes_written;
    struct Chunk *next_waiting;
} Chunk;

typedef struct {
    Workers *workers;
    Chunk *chunk; /* NULL while it begins */
    Context context;
    Sink messages;
    max_align_t state[];
} Worker;

struct Workers {
    Context *context;
    Work work;
    Context model; /* the context and the state as they were at first */
    void *model_state;
    Worker *workers[MAX_JOBS];

    OrderedMap *map;
    Chunk *filling;
    size_t chunks;
    size_t tasks_in_a_chunk;

    pthread_mutex_t lock; /* guards the rest, the context's output and the progress */
    pthread_cond_t turn_passed;
    size_t turn;
    Chunk *waiting; /* done, but out of turn */
    atomic_bool has_stopped;
};

static void *store_room(Store *store, size_t size) {
    if (!RESERVE(store->bytes, store->capacity, store->length + size))
        return NULL;
    store->length += size;
    return store->bytes + store->length - size;
}

/* In its turn, under the lock. */
static void write_out(Workers *workers, Chunk *chunk) {
    Sink *out = &workers->context->out;
    if (!workers->has_stopped) {
        Text lines = {chunk->messages.bytes, chunk->messages.length};
        for (Text line; lines.length > 0 && text_split(&lines, '\n', &line);)
            report("%.*s", (int)line.length, line.bytes);
        context_raise_exit(workers->context, chunk->exit_status);
        sink_pass(out, (Text){chunk->rows.bytes, chunk->rows.length});
        workers->has_stopped = out->failure || chunk->has_failed;
    }
    chunk->rows.length = chunk->messages.length = 0;
}

static Chunk *take_waiting(Workers *workers, size_t turn) {
    Chunk **link = &workers->waiting;
    while (*link && (*link)->turn != turn)
        link = &(*link)->next_waiting;
    Chunk *chunk = *link;
    if (chunk)
        *link = chunk->next_waiting;
    return chunk;
}

/* Whoever has the turn also writes the chunks after it that are done. */
static void hand_in(Workers *workers, Chunk *chunk) {
    pthread_mutex_lock(&workers->lock);
    chunk->next_waiting = workers->waiting;
    workers->waiting = chunk;
    for (; (chunk = take_waiting(workers, workers->turn)); workers->turn++) {
        write_out(workers, chunk);
        progress_add(&workers->work.progress, chunk->task_count);
    }
    pthread_cond_broadcast(&workers->turn_passed);
    pthread_mutex_unlock(&workers->lock);
}

/* The chunks before this one are all being worked on, so its turn is sure to come. */
static void write_in_turn(Workers *workers, Chunk *chunk) {
    pthread_mutex_lock(&workers->lock);
    while (workers->turn != chunk->turn)
        pthread_cond_wait(&workers->turn_passed, &workers->lock);
    write_out(workers, chunk);
    pthread_mutex_unlock(&workers->lock);
}

static int hold(Worker *worker, Store *store, Text bytes) {
    char *room = store_room(store, bytes.length);
    if (!room)
        return ENOMEM;
    memcpy(room, bytes.bytes, bytes.length);
    worker->chunk->bytes_written += bytes.length;
    if (store->length > MOST_HELD_BYTES)
        write_in_turn(worker->workers, worker->chunk);
    return worker->workers->has_stopped ? EPIPE : 0;
}

static int hold_rows(void *shared, Text bytes) {
    Worker *worker = shared;
    return worker->chunk ? hold(worker, &worker->chunk->rows, bytes) : 0;
}

static int hold_messages(void *shared, Text bytes) {
    Worker *worker = shared;
    return worker->chunk ? hold(worker, &worker->chunk->messages, bytes) : 0;
}

static Status start_worker(Workers *workers, int number, Error *error) {
    size_t state_size = workers->work.kind->state_size;
    Worker *worker = calloc(1, sizeof *worker + state_size);
    if (!worker)
        return NO_MEMORY(error);
    Context *context = &worker->context;
    worker->workers = workers;
    *context = workers->model;
    context->engine = engine_for(context->engine, number);
    context->messages = &worker->messages;
    context->out.drain = hold_rows;
    worker->messages.drain = hold_messages;
    context->out.context = worker->messages.context = worker;
    memcpy(worker->state, workers->model_state, state_size);
    Status status = workers->work.kind->begin(context, worker->state, error);
    sink_flush(&worker->messages);
    sink_flush(&context->out);
    if (status == HAND24_OK) {
        workers->workers[number] = worker;
    } else {
        workers->work.kind->end(worker->state, NULL, NULL);
        free(worker);
    }
    return status;
}

static Status do_tasks(const Work *work, Worker *worker, Chunk *chunk, Error *error) {
    Context *context = &worker->context;
    Status status = HAND24_OK;
    worker->chunk = chunk;
    context->exit_status = EXIT_ANSWERED;
    for (size_t at = 0, size;
         at < chunk->tasks.length && status == HAND24_OK && !context->out.failure; at += size) {
        memcpy(&size, chunk->tasks.bytes + at, sizeof size);
        status = work->handle(context, chunk->tasks.bytes + at + sizeof(int64_t), worker->state,
                              work->plan, error);
    }
    sink_flush(&worker->messages);
    sink_flush(&context->out);
    chunk->exit_status = context->exit_status;
    bool lacks_memory = context->out.failure == ENOMEM || worker->messages.failure == ENOMEM;
    return status == HAND24_OK && lacks_memory ? NO_MEMORY(error) : status;
}

static Status work_on(void *shared, int number, void *item, Error *error) {
    Workers *workers = shared;
    Chunk *chunk = item;
    double started = seconds_now();
    Status status = workers->workers[number] ? HAND24_OK : start_worker(workers, number, error);
    if (status == HAND24_OK && !workers->has_stopped)
        status = do_tasks(&workers->work, workers->workers[number], chunk, error);
    chunk->seconds = seconds_now() - started;
    chunk->has_failed = status != HAND24_OK;
    hand_in(workers, chunk);
    return status;
}

/* A task may take a microsecond or a second, so chunks start small and follow what is measured. */
static Status adjust_chunks(void *shared, void *item, Error *error) {
    (void)error;
    Workers *workers = shared;
    const Chunk *chunk = item;
    if (chunk->seconds > 2 * USUAL_SECONDS || chunk->bytes_written > 2 * USUAL_BYTES)
        workers->tasks_in_a_chunk = (chunk->task_count + 1) / 2;
    else if (chunk->seconds < USUAL_SECONDS / 2 && chunk->bytes_written < USUAL_BYTES / 2 &&
             2 * chunk->task_count > workers->tasks_in_a_chunk && chunk->task_count < MOST_TASKS)
        workers->tasks_in_a_chunk = 2 * chunk->task_count;
    return HAND24_OK;
}

static void release(void *item) {
    Chunk *chunk = item;
    free(chunk->tasks.bytes);
    free(chunk->rows.bytes);
    free(chunk->messages.bytes);
}

Status workers_open(Context *context, const Work *work, Workers **opened, Error *error) {
    Workers *workers = *opened = malloc(sizeof *workers);
    if (!workers)
        return NO_MEMORY(error);
    *workers = (Workers){context,
                         *work,
                         *context,
                         malloc(work->kind->state_size),
                         .tasks_in_a_chunk = 1,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .turn_passed = PTHREAD_COND_INITIALIZER};
    /* Rows that scroll past on the same terminal are progress enough. */
    workers->work.progress.enabled &= !context->out.is_terminal;
    if (!workers->model_state)
        return NO_MEMORY(error);
    memcpy(workers->model_state, work->state, work->kind->state_size);
    TRY(work->kind->begin(context, work->state, error));
    MapSteps steps = {workers,       sizeof(Chunk), work_on,
                      adjust_chunks, release,       .one_at_a_time = true};
    return ordered_map_open(&steps, engine_jobs(context->engine), &workers->map, error);
}

Status workers_add(Workers *workers, size_t size, void **task, Error *error) {
    Chunk *chunk = workers->filling;
    if (!chunk || chunk->task_count >= workers->tasks_in_a_chunk ||
        chunk->tasks.length > USUAL_BYTES) {
        void *item;
        workers->filling = NULL;
        TRY(ordered_map_add(workers->map, chunk ? chunk->tasks.length : 0, &item, error));
        chunk = workers->filling = item;
        chunk->turn = workers->chunks++;
        chunk->task_count = chunk->tasks.length = chunk->bytes_written = 0;
        chunk->exit_status = EXIT_ANSWERED;
    }
    size = (size + 2 * sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    char *room = store_room(&chunk->tasks, size);
    if (!room)
        return NO_MEMORY(error);
    memcpy(room, &size, sizeof size);
    *task = room + sizeof(int64_t);
    chunk->task_count++;
    return HAND24_OK;
}

bool workers_have_stopped(const Workers *workers) {
    return workers->has_stopped;
}

Status workers_flush(Workers *workers, Error *error) {
    workers->filling = NULL;
    TRY(ordered_map_drain(workers->map, error));
    progress_end(&workers->work.progress);
    sink_flush(&workers->context->out);
    workers->has_stopped |= workers->context->out.failure != 0;
    return HAND24_OK;
}

Status workers_close(Workers *workers, Status status, Error *error) {
    if (!workers)
        return status;
    /* A task came before whatever has gone wrong since, and so does its failure. */
    Status earlier = workers->map ? ordered_map_drain(workers->map, error) : HAND24_OK;
    status = earlier != HAND24_OK ? earlier : status;
    ordered_map_close(workers->map);
    progress_end(&workers->work.progress);
    for (int number = 0; number < MAX_JOBS; number++) {
        Worker *worker = workers->workers[number];
        if (worker) {
            Status ended = workers->work.kind->end(worker->state, workers->work.state,
                                                   status == HAND24_OK ? error : NULL);
            status = status == HAND24_OK ? ended : status;
        }
        free(worker);
    }
    pthread_cond_destroy(&workers->turn_passed);
    pthread_mutex_destroy(&workers->lock);
    free(workers->model_state);
    free(workers);
    return status;
}
