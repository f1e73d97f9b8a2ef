/*
 * What JavaScript can ask for. Each job adds members to the reply. Their types are in
 * js/hand24.d.ts for the package, and in web/engine.ts for the page.
 */
#ifndef WASM_JOBS_H
#define WASM_JOBS_H

#include "wasm/request.h"

typedef Status Job(Request *request, Error *error);

/* clang-format off */
#define JOBS(X) \
    /* answer_jobs.c: the package's questions about one hand */ \
    X(check, "check") \
    X(measure, "measure") \
    X(solvable, "solvable") \
    X(solve, "solve") \
    X(find, "find") \
    X(hint, "hint") \
    X(moves, "moves") \
    X(targets, "targets") \
    /* deal_jobs.c */ \
    X(deal, "deal") \
    X(task, "task") \
    X(match, "match") \
    X(left_out, "left-out") \
    X(worksheet, "worksheet") \
    /* solve_jobs.c: the page's Solve panel */ \
    X(solutions, "solutions") \
    X(nearest, "nearest") \
    X(with_extras, "with-extras") \
    X(working, "working") \
    /* play_job.c */ \
    X(play, "play")
/* clang-format on */

#define DECLARE_JOB(function, name) Job job_##function;
JOBS(DECLARE_JOB)

#endif
