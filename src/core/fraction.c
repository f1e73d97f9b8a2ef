#include "core/fraction.h"

#include "base/number.h"

#include <assert.h>
#include <stdlib.h>

int64_t greatest_common_divisor(int64_t a, int64_t b) {
    if (b == 1)
        return 1;
    for (a = llabs(a); a != 0;) {
        int64_t rest = b % a;
        b = a;
        a = rest;
    }
    return b;
}

Fraction fraction_apply(Fraction a, Operator op, Fraction b) {
    Fraction value = fraction_apply_unreduced(a, op, b);
    if (value.denominator == 1)
        return value;
    int64_t common = greatest_common_divisor(value.numerator, llabs(value.denominator));
    if (value.denominator < 0)
        common = -common;
    return (Fraction){value.numerator / common, value.denominator / common};
}

/*
 * Both functions cancel before they multiply. If the result is a value of other cards than those
 * of one operand, each product here is then within 2^54: so an overflow rules the result out.
 */
static bool try_multiply(Fraction a, Fraction b, Fraction *result) {
    int64_t first = greatest_common_divisor(a.numerator, b.denominator);
    int64_t second = greatest_common_divisor(b.numerator, a.denominator);
    return !__builtin_mul_overflow(a.numerator / first, b.numerator / second, &result->numerator) &&
           !__builtin_mul_overflow(a.denominator / second, b.denominator / first,
                                   &result->denominator);
}

static bool try_add(Fraction a, Fraction b, Fraction *result) {
    int64_t shared = greatest_common_divisor(a.denominator, b.denominator);
    int64_t left, right, total;
    if (__builtin_mul_overflow(a.numerator, b.denominator / shared, &left) ||
        __builtin_mul_overflow(b.numerator, a.denominator / shared, &right) ||
        __builtin_add_overflow(left, right, &total) || total == INT64_MIN)
        return false;
    int64_t common = greatest_common_divisor(total, shared);
    result->numerator = total / common;
    return !__builtin_mul_overflow(a.denominator / shared, b.denominator / common,
                                   &result->denominator);
}

static bool is_small(Fraction value) {
    return (llabs(value.numerator) | value.denominator) <= INT32_MAX;
}

static bool try_any(Fraction a, Operator op, Fraction b, Fraction *result) {
    if (is_small(a) && is_small(b)) {
        *result = fraction_apply(a, op, b);
        return true;
    }
    switch (op) {
    case OP_ADD: return try_add(a, b, result);
    case OP_SUBTRACT: return try_add(a, (Fraction){-b.numerator, b.denominator}, result);
    case OP_MULTIPLY: return try_multiply(a, b, result);
    default:
        return try_multiply(
            a, (Fraction){b.numerator < 0 ? -b.denominator : b.denominator, llabs(b.numerator)},
            result);
    }
}

bool fraction_try_apply(Fraction a, Operator op, Fraction b, Fraction *result) {
    assert(op != OP_DIVIDE || b.numerator != 0);
    return try_any(a, op, b, result) && result->numerator != INT64_MIN;
}

/* By whole parts, and then by the reciprocals of what is left, so that nothing overflows. */
int fraction_compare(Fraction a, Fraction b) {
    if (a.denominator == b.denominator || (a.numerator < 0) != (b.numerator < 0) ||
        a.numerator == 0 || b.numerator == 0)
        return (a.numerator > b.numerator) - (a.numerator < b.numerator);
    int64_t a_whole = a.numerator / a.denominator, a_rest = a.numerator % a.denominator;
    int64_t b_whole = b.numerator / b.denominator, b_rest = b.numerator % b.denominator;
    if (a_whole != b_whole)
        return a_whole < b_whole ? -1 : 1;
    if (a_rest == 0 || b_rest == 0)
        return (a_rest > b_rest) - (a_rest < b_rest);
    int order = fraction_compare((Fraction){b.denominator, llabs(b_rest)},
                                 (Fraction){a.denominator, llabs(a_rest)});
    return a.numerator < 0 ? -order : order;
}

char *fraction_format(char *out, Fraction value) {
    out = number_format_signed(out, value.numerator);
    if (value.denominator == 1)
        return out;
    *out = '/';
    return number_format_signed(out + 1, value.denominator);
}

FractionText fraction_text(Fraction value) {
    FractionText out;
    *fraction_format(out.text, value) = '\0';
    return out;
}
