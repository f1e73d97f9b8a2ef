#include "python/task.h"

#include "python/handles.h"

#include <stddef.h>
#include <time.h>

/* Some systems give a thread a far smaller stack than a program. */
enum { STACK_BYTES = 8 << 20, NANOSECONDS = 1000000000, CHECKS_PER_SECOND = 20 };

/* A task on a thread of its own. It is the thread's once it is abandoned, and else the caller's. */
typedef struct {
    const TaskKind *kind;
    pthread_t thread;
    hand24_status status;
    hand24_error error;
    pthread_mutex_t lock; /* guards the next three */
    pthread_cond_t ended;
    bool has_ended;
    bool is_abandoned;
    max_align_t task[];
} Errand;

static hand24_status run_here(const TaskKind *kind, void *task, hand24_error *error) {
    Loan *loan;
    hand24_status status = handle_borrow(&loan, error);
    if (status != HAND24_OK)
        return status;
    status = kind->run(task, loan->handle, error);
    handle_give_back(loan);
    return status;
}

static bool discarded(const TaskKind *kind, void *task) {
    if (kind->discard)
        kind->discard(task);
    return false;
}

static void errand_free(Errand *errand) {
    pthread_cond_destroy(&errand->ended);
    pthread_mutex_destroy(&errand->lock);
    free(errand);
}

static void *run_errand(void *shared) {
    Errand *errand = shared;
    errand->status = run_here(errand->kind, errand->task, &errand->error);
    pthread_mutex_lock(&errand->lock);
    errand->has_ended = true;
    bool is_abandoned = errand->is_abandoned;
    pthread_cond_signal(&errand->ended);
    pthread_mutex_unlock(&errand->lock);
    if (is_abandoned) {
        discarded(errand->kind, errand->task);
        errand_free(errand);
    }
    return NULL;
}

bool thread_start(pthread_t *thread, void *(*run)(void *shared), void *shared) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool has_started = pthread_create(thread, &attributes, run, shared) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void wait_briefly(pthread_cond_t *condition, pthread_mutex_t *lock) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS / CHECKS_PER_SECOND;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    pthread_cond_timedwait(condition, lock, &until);
}

/* NULL if there is no memory or no thread for it. */
static Errand *errand_start(const TaskKind *kind, const void *task) {
    Errand *errand = malloc(sizeof *errand + kind->size);
    if (!errand)
        return NULL;
    *errand = (Errand){.kind = kind};
    pthread_mutex_init(&errand->lock, NULL);
    pthread_cond_init(&errand->ended, NULL);
    memcpy(errand->task, task, kind->size);
    if (thread_start(&errand->thread, run_errand, errand))
        return errand;
    errand_free(errand);
    return NULL;
}

/* True if it has ended. */
static bool errand_wait(Errand *errand) {
    PyThreadState *python = PyEval_SaveThread();
    pthread_mutex_lock(&errand->lock);
    if (!errand->has_ended)
        wait_briefly(&errand->ended, &errand->lock);
    bool has_ended = errand->has_ended;
    pthread_mutex_unlock(&errand->lock);
    PyEval_RestoreThread(python);
    return has_ended;
}

/* False if it has ended meanwhile, and so is still the caller's. */
static bool errand_abandon(Errand *errand) {
    pthread_mutex_lock(&errand->lock);
    bool is_abandoned = errand->is_abandoned = !errand->has_ended;
    if (is_abandoned && errand->kind->stop)
        errand->kind->stop(errand->task);
    if (is_abandoned)
        pthread_detach(errand->thread);
    pthread_mutex_unlock(&errand->lock);
    return is_abandoned;
}

static bool errand_finish(Errand *errand, void *task) {
    const TaskKind *kind = errand->kind;
    bool has_raised = false;
    while (!has_raised && !errand_wait(errand))
        has_raised = PyErr_CheckSignals() < 0;
    if (has_raised && errand_abandon(errand))
        return false;
    pthread_join(errand->thread, NULL);
    memcpy(task, errand->task, kind->size);
    bool good = !has_raised && succeeded(errand->status, errand->error.message);
    errand_free(errand);
    return good || discarded(kind, task);
}

bool task_run(const TaskKind *kind, void *task, Duration duration) {
    Errand *errand = duration == MAY_TAKE_SECONDS ? errand_start(kind, task) : NULL;
    if (errand)
        return errand_finish(errand, task);
    hand24_error error;
    PyThreadState *python = duration == TAKES_MICROSECONDS ? NULL : PyEval_SaveThread();
    hand24_status status = run_here(kind, task, &error);
    if (python)
        PyEval_RestoreThread(python);
    return succeeded(status, error.message) || discarded(kind, task);
}
