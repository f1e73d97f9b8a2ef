/* Solves every hand of a plan on several threads, and hands the results over in order. */
#ifndef GEN_PIPELINE_H
#define GEN_PIPELINE_H

#include "base/parallel.h"
#include "core/ranges.h"
#include "core/result.h"
#include "solve/strings.h"

/* The order is by rules, then target, then size, then cards. */
typedef struct {
    unsigned rules; /* bit n stands for LISTED_RULES[n] */
    unsigned sizes;
    Ranges targets;
    size_t limit; /* of solutions to list for each hand */
    int jobs;
    Kernel kernel;
} Plan;

/* Runs on any of the threads, but one call at a time. A failure stops the pipeline. */
typedef Status Consumer(void *context, const Result *result, Error *error);

size_t plan_hand_count(const Plan *plan);
Status pipeline_run(const Plan *plan, Consumer *consume, void *context, Error *error);

#endif
