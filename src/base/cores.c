#include "base/cores.h"

#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#include <sys/resource.h>
#endif

int default_jobs(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores < 1 ? 1 : cores > MAX_JOBS ? MAX_JOBS : (int)cores;
}

int jobs_that_fit(int jobs) {
#ifdef __linux__
    /* glibc reserves 72 MiB for a thread's stack and heap, and its solvers need room too. */
    const rlim_t for_each = 192 << 20;
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur / for_each < (rlim_t)jobs)
        return space.rlim_cur < for_each ? 1 : (int)(space.rlim_cur / for_each);
#endif
    return jobs;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
