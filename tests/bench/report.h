/* Times a job against some baseline, and prints a row with the result and its goal. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "base/text.h"
#include "bench/timing.h"

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* A generator lies beside its hand24. */
typedef struct {
    const char *hand24;
    Path generator;
    const char *other; /* the hand24 of another build, or NULL */
    Path other_generator;
    const char *sqlite3;
    double b;
} Bench;

#define JOB(...) ((Job){.argv = WORDS(__VA_ARGS__)})

Bench bench_for(const char *hand24, const char *sqlite3, const char *other);

void print_heading(const Bench *bench);
void print_megabytes(const char *work, double megabytes, int goal);

/* These two return the job's megabytes. The goal is so many times as fast as B, or as the other. */
double against_b(const Bench *bench, const char *work, Job job, double goal);
double against_other(const Bench *bench, const char *work, Job job, double goal);

/* The goal is at most so many times as long as sqlite3 takes to do nothing. */
void against_shell(const Bench *bench, const char *work, Job job, double goal);

/* `peer` is a shell command, which gets `input` on its standard input. */
void against_peer(const char *work, Job job, const char *peer, const char *input, int runs);

#endif
