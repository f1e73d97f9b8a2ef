/* How many threads this process can put to use, and a clock to time them by. */
#ifndef BASE_CORES_H
#define BASE_CORES_H

enum { MAX_JOBS = 256 };

/* One for each core that it may run on. */
int default_jobs(void);

/* Fewer than `jobs` where a limit on its address space leaves no room for them all. */
int jobs_that_fit(int jobs);

/* Seconds on a clock that never jumps. */
double seconds_now(void);

#endif
