/*
 * Steps undone, roughly. If `x * 3` is to lie in a range, in which range must x lie? The answers
 * are in doubles, and always a little too wide. They are only a sieve: whatever passes it is worked
 * out exactly, so rounding can cost time but can never change a result.
 */
#ifndef SOLVE_FIND_RANGE_H
#define SOLVE_FIND_RANGE_H

#include "solve/find/tables.h"

#include <math.h>

typedef struct {
    double low;
    double high;
} Range;

#define EVERYTHING ((Range){-1e300, 1e300})

/* Several times what one rounding can lose. */
#define SLACK 2e-15

static inline bool range_has(Range range, double value) {
    return range.low <= value && value <= range.high;
}

/* From two ends in either order, each of which may be out by `share` of itself. */
static inline Range range_around(double a, double b, double share) {
    double low = a < b ? a : b, high = a > b ? a : b;
    return (Range){low - fabs(low) * share, high + fabs(high) * share};
}

static inline Range range_shifted(double low, double high, double by) {
    double slack = SLACK * (fabs(low) + fabs(high) + fabs(by));
    return (Range){low + by - slack, high + by + slack};
}

/* For `known / x`. Near 0 it takes a large x, of either sign. */
static inline int undo_dividing(Range result, double known, Range ranges[2]) {
    if (known == 0) {
        ranges[0] = EVERYTHING;
        return range_has(result, 0);
    }
    if (!range_has(result, 0)) {
        ranges[0] = range_around(known / result.low, known / result.high, SLACK);
        return 1;
    }
    int count = 0;
    if (result.low != 0)
        ranges[count++] =
            range_around(known / result.low, copysign(1e300, known / result.low), SLACK);
    if (result.high != 0)
        ranges[count++] =
            range_around(known / result.high, copysign(1e300, known / result.high), SLACK);
    return count;
}

/* For `known ^ x` and `x ^ known`. */
int undo_raising(Range result, Fraction known, bool known_is_base, Range ranges[2]);

/* Where the other side of a step must lie. Returns how many ranges that takes. */
static inline __attribute__((always_inline)) int undo_step(Range result, Way way, const Made *entry,
                                                           double known, Range ranges[2]) {
    switch (way.op) {
    case OP_ADD: ranges[0] = range_shifted(result.low, result.high, -known); return 1;
    case OP_SUBTRACT:
        ranges[0] = way.known_is_left ? range_shifted(-result.high, -result.low, known)
                                      : range_shifted(result.low, result.high, known);
        return 1;
    case OP_MULTIPLY:
        ranges[0] =
            known == 0 ? EVERYTHING : range_around(result.low / known, result.high / known, SLACK);
        return known != 0 || range_has(result, 0);
    case OP_DIVIDE:
        if (way.known_is_left)
            return undo_dividing(result, known, ranges);
        ranges[0] = range_around(result.low * known, result.high * known, SLACK);
        return known != 0;
    default: return undo_raising(result, entry->value, way.known_is_left, ranges);
    }
}

#endif
