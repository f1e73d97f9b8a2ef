/* Times whole processes. Any failure ends the benchmark. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

typedef struct {
    const char *const *argv;
    const char *input;  /* a file for standard input, or NULL */
    const char *output; /* the same for standard output */
    const char *makes;  /* a file to remove before each run, or NULL */
    int worst_exit;     /* the highest exit status that is no failure */
} Job;

typedef struct {
    double seconds;   /* the median of the runs */
    double megabytes; /* the most memory that any run held */
} Timing;

Timing time_job(Job job, int runs);

typedef struct {
    Timing ours, theirs;
    double ratio; /* the median of their time over ours, in each turn */
} Race;

/* Runs the two in turn, so that both meet the same noise. */
Race time_in_turns(Job ours, Job theirs, int runs);

/* Runs it once, and gives its exit status whatever that is. */
int job_status(Job job);

#endif
