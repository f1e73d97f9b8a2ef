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

static Timing run_once(Job job) {
    if (job.makes)
        remove(job.makes);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, job.input ? job.input : "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, 1, 2);
    pid_t child;
    int status = 0;
    struct rusage usage;
    double started = seconds_now();
    if (posix_spawn(&child, job.argv[0], &files, NULL, (char *const *)job.argv, environ) != 0 ||
        wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) ||
        WEXITSTATUS(status) > job.worst_exit) {
        fputs("bench: this command failed:", stderr);
        for (const char *const *word = job.argv; *word; word++)
            fprintf(stderr, " %s", *word);
        fputc('\n', stderr);
        exit(EXIT_FAILURE);
    }
    Timing timing = {seconds_now() - started, (double)usage.ru_maxrss * 1024 / 1e6};
    posix_spawn_file_actions_destroy(&files);
    return timing;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

Timing time_job(Job job, int runs) {
    double seconds[MOST_RUNS] = {0};
    double megabytes = 0;
    for (int i = 0; i < runs; i++) {
        Timing timing = run_once(job);
        seconds[i] = timing.seconds;
        megabytes = timing.megabytes > megabytes ? timing.megabytes : megabytes;
    }
    return (Timing){median(seconds, runs), megabytes};
}

double time_ratio(Job job, Job baseline, int runs) {
    double ours[MOST_RUNS] = {0}, theirs[MOST_RUNS] = {0};
    for (int i = 0; i < runs; i++) {
        ours[i] = run_once(job).seconds;
        theirs[i] = run_once(baseline).seconds;
    }
    return median(ours, runs) / median(theirs, runs);
}
