#include "bench/timing.h"
#include "write/terminal.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { MOST_RUNS = 1001 };

extern char **environ; /* NOLINT(readability-redundant-declaration): only Linux declares it */

/* The status is -1 if it could not start, or was killed. */
static Timing run(Job job, int *exit_status) {
    if (job.makes)
        remove(job.makes);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, job.input ? job.input : "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, job.output ? job.output : "/dev/null",
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_addopen(&files, 2, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status = 0;
    struct rusage usage = {0};
    double started = seconds_now();
    bool exited =
        posix_spawn(&child, job.argv[0], &files, NULL, (char *const *)job.argv, environ) == 0 &&
        wait4(child, &status, 0, &usage) >= 0 && WIFEXITED(status);
    Timing timing = {seconds_now() - started, (double)usage.ru_maxrss * 1024 / 1e6};
    posix_spawn_file_actions_destroy(&files);
    *exit_status = exited ? WEXITSTATUS(status) : -1;
    return timing;
}

int job_status(Job job) {
    int status;
    run(job, &status);
    return status;
}

static Timing run_once(Job job) {
    int status;
    Timing timing = run(job, &status);
    if (status < 0 || status > job.worst_exit) {
        fputs("bench: this command failed:", stderr);
        for (const char *const *word = job.argv; *word; word++)
            fprintf(stderr, " %s", *word);
        fputc('\n', stderr);
        exit(EXIT_FAILURE);
    }
    return timing;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

static Timing sum_up(const Timing *runs, int count) {
    double seconds[MOST_RUNS] = {0};
    double megabytes = 0;
    for (int i = 0; i < count; i++) {
        seconds[i] = runs[i].seconds;
        megabytes = runs[i].megabytes > megabytes ? runs[i].megabytes : megabytes;
    }
    return (Timing){median(seconds, count), megabytes};
}

Timing time_job(Job job, int runs) {
    Timing timings[MOST_RUNS] = {0};
    for (int i = 0; i < runs; i++)
        timings[i] = run_once(job);
    return sum_up(timings, runs);
}

Race time_in_turns(Job ours, Job theirs, int runs) {
    Timing our_runs[MOST_RUNS] = {0}, their_runs[MOST_RUNS] = {0};
    double ratios[MOST_RUNS] = {0};
    for (int i = 0; i < runs; i++) {
        our_runs[i] = run_once(ours);
        their_runs[i] = run_once(theirs);
        ratios[i] = their_runs[i].seconds / our_runs[i].seconds;
    }
    return (Race){sum_up(our_runs, runs), sum_up(their_runs, runs), median(ratios, runs)};
}
