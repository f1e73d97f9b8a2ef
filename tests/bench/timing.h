/* Times whole processes. Any failure ends the benchmark. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

typedef struct {
    const char *const *argv;
    const char *input; /* a file for standard input, or NULL */
    const char *makes; /* a file to remove before each run, or NULL */
    int worst_exit;    /* the highest exit status that is no failure */
} Job;

typedef struct {
    double seconds;   /* the median of the runs */
    double megabytes; /* the most memory that any run held */
} Timing;

Timing time_job(Job job, int runs);

/* Runs the two in turn, so that both meet the same noise, and divides their median times. */
double time_ratio(Job job, Job baseline, int runs);

#endif
