/* Spreads numbered pieces of work over threads. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "base/error.h"

enum { MAX_JOBS = 256 };

/* `worker` is under the number of jobs, and no two threads have the same at once. */
typedef Status Task(void *context, int worker, size_t index, Error *error);

/* One for each core. */
int default_jobs(void);

/* The caller is one of the workers, so threads that fail to start only cost time. */
Status parallel_for(int jobs, size_t count, Task *task, void *context, Error *error);

#endif
