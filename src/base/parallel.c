#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

/* Neighbours often need the same tables, so each thread takes a run of them. */
enum { RUN = 16 };

typedef struct {
    Task *task;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_int workers;
    atomic_bool failed;
    Status status; /* of the first to fail */
    Error *error;
} Work;

int default_jobs(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MAX_JOBS ? MAX_JOBS : (int)cores;
}

static void *work_on(void *shared) {
    Work *work = shared;
    int worker = work->workers++;
    for (size_t first;
         !work->failed && (first = atomic_fetch_add(&work->next, RUN)) < work->count;) {
        Error error;
        Status status = HAND24_OK;
        for (size_t i = first; status == HAND24_OK && i < first + RUN && i < work->count; i++)
            status = work->task(work->context, worker, i, &error);
        if (status != HAND24_OK && !atomic_exchange(&work->failed, true))
            work->status = FAIL(work->error, status, "%s", error.message);
    }
    return NULL;
}

Status parallel_for(int jobs, size_t count, Task *task, void *context, Error *error) {
    Work work = {.task = task, .context = context, .count = count, .error = error};
    pthread_t others[MAX_JOBS];
    int started = 0;
    while (started + 1 < jobs && (size_t)(started + 1) * RUN < count &&
           pthread_create(&others[started], NULL, work_on, &work) == 0)
        started++;
    work_on(&work);
    while (started > 0)
        pthread_join(others[--started], NULL);
    return work.status;
}
