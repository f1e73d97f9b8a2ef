/*
 * Holds the statement that was read last against what is so. Each test gives the cause of a fault,
 * or CAUSE_NONE, and blames it if it is handed a judgement.
 */
#ifndef CHECK_STEPS_TRUTH_H
#define CHECK_STEPS_TRUTH_H

#include "check/steps/grammar.h"
#include "check/verdict/judgement.h"
#include "core/position.h"

/* For a step whose arithmetic comes to `value`. `*held` counts the relations that are true. */
Cause test_values(const Reader *reader, Fraction value, size_t *held, Judgement *judgement);

/* The same for its numbers as they are written, whatever is in hand. It needs a judgement. */
Cause test_as_written(const Reader *reader, Judgement *judgement);

/* For a step that has made `value`, and leaves `position`. */
Cause test_list(const Reader *reader, const Position *position, Fraction value,
                Judgement *judgement);

/* For a final answer that is not the target, after that has been made. */
void blame_other_answer(const Reader *reader, Text place, Judgement *judgement);

/*
 * Blames the first false thing that a plain answer says after its expression, whose value is in
 * `judgement` and whose `=` is at byte `equals_at`. Decimals there may be rounded.
 */
Status test_stated_values(const Tokens *tokens, const Expression *expression, size_t equals_at,
                          Judgement *judgement, Error *error);

#endif
