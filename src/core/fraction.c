#include "core/fraction.h"

#include "core/number.h"

#include <stdlib.h>

/* `b` is positive. */
static int64_t gcd(int64_t a, int64_t b) {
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
    int64_t common = gcd(value.numerator, llabs(value.denominator));
    if (value.denominator < 0)
        common = -common;
    return (Fraction){value.numerator / common, value.denominator / common};
}

/*
 * Both functions cancel before they multiply. If the result is a value of other cards than those
 * of one operand, each product here is then within 2^54: so an overflow rules the result out.
 */
static bool try_multiply(Fraction a, Fraction b, Fraction *result) {
    int64_t first = gcd(a.numerator, b.denominator);
    int64_t second = gcd(b.numerator, a.denominator);
    return !__builtin_mul_overflow(a.numerator / first, b.numerator / second, &result->numerator) &&
           !__builtin_mul_overflow(a.denominator / second, b.denominator / first,
                                   &result->denominator);
}

static bool try_add(Fraction a, Fraction b, Fraction *result) {
    int64_t shared = gcd(a.denominator, b.denominator);
    int64_t left, right, total;
    if (__builtin_mul_overflow(a.numerator, b.denominator / shared, &left) ||
        __builtin_mul_overflow(b.numerator, a.denominator / shared, &right) ||
        __builtin_add_overflow(left, right, &total))
        return false;
    int64_t common = gcd(total, shared);
    result->numerator = total / common;
    return !__builtin_mul_overflow(a.denominator / shared, b.denominator / common,
                                   &result->denominator);
}

bool fraction_try_apply(Fraction a, Operator op, Fraction b, Fraction *result) {
    switch (op) {
    case OP_ADD: return try_add(a, b, result);
    case OP_SUBTRACT: return try_add(a, (Fraction){-b.numerator, b.denominator}, result);
    case OP_MULTIPLY: return try_multiply(a, b, result);
    default: return try_multiply(a, (Fraction){b.denominator, b.numerator}, result);
    }
}

FractionText fraction_text(Fraction value) {
    FractionText out;
    char *end = number_format_signed(out.text, value.numerator);
    if (value.denominator != 1) {
        *end++ = '/';
        end = number_format_signed(end, value.denominator);
    }
    *end = '\0';
    return out;
}
