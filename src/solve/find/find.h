/*
 * Finds one solution for any question with brackets: up to a hundred numbers, and any rules.
 *
 * Up to a dozen numbers can be searched completely (search.h), as far as the effort goes. That
 * starts with small whole numbers and the four plain operators, which is both the quickest search
 * and the simplest answer, and only then allows all that the rules do. Longer hands are first cut
 * down at random (long.h) or tried as sums (signs.h), which can find a solution but can
 * never rule one out.
 */
#ifndef SOLVE_FIND_FIND_H
#define SOLVE_FIND_FIND_H

#include "core/formula.h"
#include "core/targets.h"
#include "solve/find/effort.h"

typedef struct {
    hand24_outcome outcome;
    Formula formula; /* if one was found */
} FindResult;

enum { MOST_EFFORT = 1000000, MOST_REACH = 1000 };

/* "no solution" or "unknown", as every door says it. */
const char *outcome_name(hand24_outcome outcome);

/* Fails for rules without brackets. */
Status find_check_rules(Rules rules, Error *error);

/*
 * With a `within` above 0, failing the target, it finds the nearest whole number that is at most so
 * far away: the lower on a tie. Where the search is not complete, that is the nearest it came upon.
 */
Status find_one(const Question *question, int64_t within, Effort *effort, FindResult *found,
                Error *error);

/* The same among the numbers from `low` to `high`, which hold the target. */
Status find_nearest(const Question *question, int64_t low, int64_t high, Effort *effort,
                    FindResult *found, Error *error);

/* As reach_find, for any rules with brackets. It fails if it cannot finish. */
Status find_all_targets(const Question *question, int32_t high, Effort *effort, uint64_t *bits,
                        Error *error);

#endif
