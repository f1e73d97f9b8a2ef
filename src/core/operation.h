/*
 * What each operator does, and when the rules forbid its result. The checker and `find` both work
 * their steps out here, so they cannot disagree.
 */
#ifndef CORE_OPERATION_H
#define CORE_OPERATION_H

#include "core/exact.h"
#include "core/rules.h"

/* Under extended rules, no step's value has a larger numerator or denominator. */
#define STEP_LIMIT INT64_C(1000000000000000)

/* What follows from that: 18! is past it, and so are 2^50 and the sixth square of 2. */
enum { MOST_FACTORIAL = 17, MOST_EXPONENT = 49, MOST_ROOTS = 5 };

typedef enum {
    WORKED_OUT,
    STOPPED_BY_ZERO,
    STOPPED_BY_REMAINDER, /* the value is worked out, but is not whole */
    STOPPED_BY_NEGATIVE,
    STOPPED_BY_NO_VALUE, /* as with sqrt(2), 0^0 and (1/2)! */
    STOPPED_BY_LIMIT,
    STOPPED_BY_SIZE /* too large even for an Exact */
} Outcome;

/*
 * Leaves the result in `left`. A root or a factorial has no use for `right`. It does not ask
 * whether the rules have the operator.
 */
Outcome operate(Exact *left, Operator op, const Exact *right, Rules rules);

/* The same where the result must fit a Fraction, or else is STOPPED_BY_SIZE. */
static inline Outcome operate_on(Fraction left, Operator op, Fraction right, Rules rules,
                                 Fraction *result) {
    Exact value, other;
    value.narrow = left;
    other.narrow = right;
    Outcome outcome = operate(&value, op, &other, rules);
    *result = value.narrow;
    return outcome == WORKED_OUT && !exact_is_narrow(&value) ? STOPPED_BY_SIZE : outcome;
}

#endif
