#include "bench/report.h"

#include "base/message.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 5, SHORT_RUNS = 101, LOOKUP_RUNS = 501, MOST_WORDS = 32 };

static Path generator_beside(const char *hand24) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s-gen", hand24);
    return path;
}

Bench bench_for(const char *hand24, const char *sqlite3, const char *other) {
    Bench bench = {hand24, generator_beside(hand24), other, .sqlite3 = sqlite3};
    if (other) {
        bench.other_generator = generator_beside(other);
        /* It ends the benchmark at once if either is missing. */
        time_job(JOB(other, "--version"), 1);
        time_job(JOB(bench.other_generator.text, "--version"), 1);
    }
    return bench;
}

static void print_row(const char *work, const char *result, const char *goal, const char *verdict,
                      const char *other) {
    printf("%-46s %-22s %-9s %-7s %s\n", work, result, goal, verdict, other);
}

static const char *verdict_on(bool is_met) {
    return is_met ? "ok" : "MISSED";
}

static Buffer times(double ratio) {
    Buffer text = {0};
    buffer_format(&text, "%.2f x", ratio);
    return text;
}

void print_heading(const Bench *bench) {
    print_row("Work", "Result", "Goal", "", bench->other ? "Speed against the other build" : "");
}

void print_megabytes(const char *work, double megabytes, int goal) {
    Buffer result = {0}, limit = {0};
    buffer_format(&result, "%.0f MB", megabytes);
    buffer_format(&limit, "%d MB", goal);
    print_row(work, result.text, limit.text, verdict_on(megabytes <= goal), "");
}

/* The same for the other build, whose words go into `argv`. It makes a file of its own. */
static Job for_other(const Bench *bench, Job job, const char *argv[MOST_WORDS]) {
    size_t count = 0;
    for (; job.argv[count] && count + 1 < MOST_WORDS; count++)
        argv[count] =
            job.makes && strcmp(job.argv[count], job.makes) == 0 ? "other.db" : job.argv[count];
    argv[count] = NULL;
    argv[0] = argv[0] == bench->hand24 ? bench->other : bench->other_generator.text;
    job.argv = argv;
    job.makes = job.makes ? "other.db" : NULL;
    return job;
}

/* Without another build, the ratio is 0. */
static Race measure(const Bench *bench, Job job) {
    /* Five short runs would all fall in one busy moment, or in none. */
    int runs = time_job(job, 1).seconds < 0.05 ? SHORT_RUNS : RUNS;
    const char *argv[MOST_WORDS];
    return bench->other ? time_in_turns(job, for_other(bench, job, argv), runs)
                        : (Race){.ours = time_job(job, runs)};
}

static Buffer beside_other(Race race) {
    Buffer text = {0};
    if (race.ratio > 0)
        buffer_format(&text, "%s (%.3f s)", times(race.ratio).text, race.theirs.seconds);
    return text;
}

double against_b(const Bench *bench, const char *work, Job job, double goal) {
    Race race = measure(bench, job);
    Buffer result = {0}, limit = {0};
    buffer_format(&result, "B/%.1f (%.3f s)", bench->b / race.ours.seconds, race.ours.seconds);
    buffer_format(&limit, "B/%g", goal);
    print_row(work, result.text, limit.text, verdict_on(race.ours.seconds * goal <= bench->b),
              beside_other(race).text);
    return race.ours.megabytes;
}

/* Only standard output counts: a database names the version that made it. */
static bool other_prints_the_same(const Bench *bench, Job job) {
    const char *argv[MOST_WORDS];
    Job theirs = for_other(bench, job, argv);
    job.output = "ours.txt";
    theirs.output = "theirs.txt";
    time_in_turns(job, theirs, 1);
    Job compare = JOB("/bin/sh", "-c", "cmp ours.txt theirs.txt");
    return job_status(compare) == 0;
}

double against_other(const Bench *bench, const char *work, Job job, double goal) {
    Race race = measure(bench, job);
    Buffer result = {0}, limit = {0};
    buffer_format(&result, "%.4f s", race.ours.seconds);
    buffer_format(&limit, "%g x", goal);
    const char *verdict = !bench->other                       ? ""
                          : other_prints_the_same(bench, job) ? verdict_on(race.ratio >= goal)
                                                              : "DIFFERS";
    print_row(work, result.text, limit.text, verdict, beside_other(race).text);
    return race.ours.megabytes;
}

void against_shell(const Bench *bench, const char *work, Job job, double goal) {
    double ratio =
        1 / time_in_turns(job, JOB(bench->sqlite3, ":memory:", "select 1"), LOOKUP_RUNS).ratio;
    bool is_ours = job.argv[0] == bench->hand24;
    print_row(work, times(ratio).text, times(goal).text, verdict_on(ratio <= goal),
              bench->other && is_ours ? beside_other(measure(bench, job)).text : "");
}

void against_peer(const char *work, Job job, const char *peer, const char *input, int runs) {
    Job theirs = JOB("/bin/sh", "-c", peer);
    theirs.input = input;
    Race race = time_in_turns(job, theirs, runs);
    printf("%-46s peer %.3f s, hand24 %.4f s: %.1f x\n", work, race.theirs.seconds,
           race.ours.seconds, race.ratio);
}
