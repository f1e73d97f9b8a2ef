/*
 * Which hands a database is to hold. They are solved on several threads, and handed over in order.
 */
#ifndef GEN_PLAN_H
#define GEN_PLAN_H

#include "base/ordered_map.h"
#include "core/ranges.h"
#include "core/result.h"
#include "solve/flat/flat.h"

/* The order is by rules, then target, then size, then cards. */
typedef struct {
    unsigned rules; /* bit n stands for LISTED_RULES[n] */
    unsigned sizes;
    Ranges targets;
    size_t limit; /* of solutions to list for each hand */
    int jobs;
    Kernel kernel;
} Plan;

/* Runs on the caller's thread. A failure stops the solving. */
typedef Status Consumer(void *context, const Result *result, Error *error);

size_t plan_hand_count(const Plan *plan);
Status plan_solve(const Plan *plan, Consumer *consume, void *context, Error *error);

#endif
