#include "core/operation.h"

#include <math.h>
#include <stdlib.h>

static bool is_within_limit(Fraction value) {
    return value.denominator != 0 && value.denominator <= STEP_LIMIT &&
           llabs(value.numerator) <= STEP_LIMIT;
}

/* `base` is not negative. False if the result is past the limit. */
static bool raise_whole(int64_t base, int64_t exponent, int64_t *result) {
    *result = exponent > 0 ? base : 1;
    for (int64_t done = 1; base > 1 && done < exponent; done++)
        if (__builtin_mul_overflow(*result, base, result) || *result > STEP_LIMIT)
            return false;
    return true;
}

/* A double makes the guess, and integers test it. False if the root is not whole. */
static bool take_whole_root(int64_t *number, int64_t degree) {
    if (*number <= 1 || degree == 1)
        return true;
    if (degree > MOST_EXPONENT || *number >> degree == 0 ||
        __builtin_ctzll((uint64_t)*number) % degree != 0)
        return false;
    double guess = degree == 2 ? sqrt((double)*number) : exp(log((double)*number) / (double)degree);
    int64_t root = (int64_t)(guess + 0.5), power;
    if (!raise_whole(root, degree, &power) || power != *number)
        return false;
    *number = root;
    return true;
}

static Outcome raise_fraction(Fraction *base, Fraction exponent) {
    bool is_negative = base->numerator < 0;
    if (base->numerator == 0 && exponent.numerator <= 0)
        return exponent.numerator < 0 ? STOPPED_BY_ZERO : STOPPED_BY_NO_VALUE;
    int64_t above = llabs(base->numerator), below = base->denominator;
    if ((is_negative && exponent.denominator > 1) ||
        !take_whole_root(&above, exponent.denominator) ||
        !take_whole_root(&below, exponent.denominator))
        return STOPPED_BY_NO_VALUE;
    if (!raise_whole(above, llabs(exponent.numerator), &above) ||
        !raise_whole(below, llabs(exponent.numerator), &below))
        return STOPPED_BY_LIMIT;
    *base = exponent.numerator < 0 ? (Fraction){below, above} : (Fraction){above, below};
    base->numerator *= is_negative && exponent.numerator % 2 ? -1 : 1;
    return WORKED_OUT;
}

static Outcome take_factorial(Fraction *value) {
    if (value->denominator > 1 || value->numerator < 0)
        return STOPPED_BY_NO_VALUE;
    if (value->numerator > MOST_FACTORIAL)
        return STOPPED_BY_LIMIT;
    int64_t product = 1;
    for (int64_t factor = 2; factor <= value->numerator; factor++)
        product *= factor;
    value->numerator = product;
    return WORKED_OUT;
}

static Outcome apply_extended(Fraction *left, Operator op, Fraction right) {
    if (!is_within_limit(*left) || (!operator_is_unary(op) && !is_within_limit(right)))
        return STOPPED_BY_LIMIT;
    switch (op) {
    case OP_POWER: return raise_fraction(left, right);
    case OP_ROOT: return raise_fraction(left, (Fraction){1, 2});
    case OP_FACTORIAL: return take_factorial(left);
    default: left->numerator = 10 * left->numerator + right.numerator; return WORKED_OUT;
    }
}

/*
 * For two values whose result overflows 64 bits on the way. Only a sum that cancels can then still
 * end within the limit, and wide arithmetic is too slow to find that out for all the others.
 */
static bool may_cancel(Fraction a, Operator op, Fraction b) {
    if (op > OP_SUBTRACT)
        return false;
    double shared = (double)greatest_common_divisor(a.denominator, b.denominator);
    double below = (double)a.denominator / shared * ((double)b.denominator / shared);
    double x = fraction_as_double(a), y = fraction_as_double(b);
    double least = fabs(op == OP_ADD ? x + y : x - y) - 1e-15 * (fabs(x) + fabs(y));
    return below <= 2.0 * STEP_LIMIT && least * below <= 2.0 * STEP_LIMIT;
}

static Outcome apply_plain(Exact *left, Operator op, const Exact *right, Rules rules) {
    if (op == OP_DIVIDE && exact_is_zero(right))
        return STOPPED_BY_ZERO;
    if (exact_is_narrow(left) && exact_is_narrow(right)) {
        Fraction value;
        if (fraction_try_apply(left->narrow, op, right->narrow, &value)) {
            left->narrow = value;
            return WORKED_OUT;
        }
        if (rules_are_extended(rules) && !may_cancel(left->narrow, op, right->narrow))
            return STOPPED_BY_LIMIT;
    }
    return exact_apply(left, op, right) ? WORKED_OUT : STOPPED_BY_SIZE;
}

Outcome operate(Exact *left, Operator op, const Exact *right, Rules rules) {
    Outcome outcome = op <= OP_DIVIDE ? apply_plain(left, op, right, rules)
                                      : apply_extended(&left->narrow, op, right->narrow);
    if (outcome != WORKED_OUT)
        return outcome;
    if (rules_are_extended(rules) && !is_within_limit(left->narrow))
        return STOPPED_BY_LIMIT;
    if ((op == OP_DIVIDE || op == OP_POWER) && !rules_allow_fractions(rules) &&
        !exact_is_whole(left))
        return STOPPED_BY_REMAINDER;
    return !rules_allow_negatives(rules) && left->narrow.numerator < 0 ? STOPPED_BY_NEGATIVE
                                                                       : WORKED_OUT;
}
