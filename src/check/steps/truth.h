/*
 * Holds what a step says against what is so: its values and relations, and its list of what is
 * left. Each test gives the cause of a fault, or CAUSE_NONE, and blames it if it is handed a
 * judgement.
 */
#ifndef CHECK_STEPS_TRUTH_H
#define CHECK_STEPS_TRUTH_H

#include "check/steps/statement.h"
#include "check/verdict/judgement.h"
#include "core/position.h"

typedef struct {
    const Reader *reader;
    const Statement *step;
    int64_t target;
    unsigned flags; /* of hand24_check */
} Claims;

/* For a step whose arithmetic comes to `value`. `*held` counts the relations that are true. */
Cause test_values(const Claims *claims, Fraction value, size_t *held, Judgement *judgement);

/* The same for its numbers as they are written, whatever is in hand. */
Cause test_as_written(const Claims *claims, Judgement *judgement);

/* For a step that has made `value`, and leaves `position`. */
Cause test_list(const Claims *claims, const Position *position, Fraction value,
                Judgement *judgement);

/* For a final answer that is not the target, after that has been made. */
void blame_other_answer(Text place, int64_t target, Judgement *judgement);

#endif
