/*
 * Runs the library's part of a call. Python heeds Ctrl-C only when it is asked to, and the solvers
 * know nothing of Python. So work that may take seconds runs on a thread of its own, while the
 * caller waits and asks. If a signal raises, the caller leaves at once, and that thread tidies up.
 */
#ifndef PYTHON_TASK_H
#define PYTHON_TASK_H

#include "python/arguments.h"

#include <pthread.h>

/* A task is a struct of inputs and outputs. None of these may call Python. */
typedef struct {
    size_t size;
    hand24_status (*run)(void *task, hand24 *handle, hand24_error *error);
    void (*discard)(void *task); /* frees all that it holds; may be NULL */
    void (*stop)(void *task);    /* makes `run` end soon; NULL if its time is bounded */
} TaskKind;

typedef enum {
    TAKES_MICROSECONDS, /* releasing the GIL would cost more */
    TAKES_MILLISECONDS,
    MAY_TAKE_SECONDS /* it may outlast the call, so it must not point into Python's objects */
} Duration;

static inline bool may_search_for_seconds(const Numbers *cards, hand24_rules rules) {
    enum { MOST_QUICK_WITH_EXTRAS = 4 };
    bool has_extras = rules & (HAND24_POW | HAND24_SQRT | HAND24_FACT | HAND24_JOIN);
    return cards->count > (has_extras ? MOST_QUICK_WITH_EXTRAS : HAND24_MAX_CARDS - 1);
}

/* False after it has raised. The task has then been discarded, or will be. */
bool task_run(const TaskKind *kind, void *task, Duration duration);

/* With as large a stack as a program has. */
bool thread_start(pthread_t *thread, void *(*run)(void *shared), void *shared);

/* No longer than Ctrl-C may go unheeded. */
void wait_briefly(pthread_cond_t *condition, pthread_mutex_t *lock);

#endif
