/*
 * Under :ordered and :join, the values of a position do not say all that matters. Its layout has
 * them from left to right, and says which of them are still cards.
 */
#ifndef CHECK_STEPS_LAYOUT_H
#define CHECK_STEPS_LAYOUT_H

#include "check/steps/operands.h"
#include "core/position.h"

/*
 * A place holds the index of a value, and these. Under :some a step may pass over a number for
 * good.
 */
enum { LAID_CARD = 1 << 30, LAID_PASSED = 1 << 29 };

static inline bool rules_need_layouts(Rules rules) {
    return rules_keep_order(rules) || rules_allow(rules, OP_JOIN);
}

static inline Fraction layout_value(const History *history, Index laid) {
    return history->known[laid & ~(Index)(LAID_CARD | LAID_PASSED)].value;
}

/* One way to take a step. Starts as all zeros. */
typedef struct {
    size_t next_start;
    size_t result_place;
} Placing;

/*
 * Finds the next way in which the position has the step's numbers as the rules ask, and writes the
 * layout after the step, but for its result. False if there are no more.
 */
bool layout_next(const History *history, Index state, const Reading *reading, Rules rules,
                 Placing *placing, Index *laid);

/* The numbers that are not passed over, from left to right. */
void layout_position(const History *history, Index state, Position *position);

#endif
