/*
 * Exact values.
 *
 * For any expression, reduced or not, |numerator| + denominator is at most the product of
 * (card + 1) over its cards. The limits on a hand keep that under 2^53, so arithmetic on values
 * made from different cards of one hand cannot overflow.
 */
#ifndef CORE_FRACTION_H
#define CORE_FRACTION_H

#include <stdbool.h>
#include <stdint.h>

/* The first four, in listing order, are all that this module knows. operation.h has the others. */
typedef enum {
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_POWER,
    OP_ROOT,
    OP_FACTORIAL,
    OP_JOIN
} Operator;

enum { OPERATOR_COUNT = 4, FRACTION_TEXT_MAX = 48 };

typedef struct {
    int64_t numerator;
    int64_t denominator; /* positive */
} Fraction;

typedef struct {
    char text[FRACTION_TEXT_MAX];
} FractionText;

static inline char operator_symbol(Operator op) {
    return "+-*/^"[op];
}

static inline const char *operator_name(Operator op) {
    return (const char *const[]){"+", "-", "*", "/", "^", "sqrt", "!", ""}[op];
}

static inline bool operator_is_unary(Operator op) {
    return op == OP_ROOT || op == OP_FACTORIAL;
}

static inline double fraction_as_double(Fraction value) {
    return (double)value.numerator / (double)value.denominator;
}

static inline Fraction fraction_of(int64_t whole) {
    return (Fraction){whole, 1};
}

/* Both must be in lowest terms. */
static inline bool fraction_equals(Fraction a, Fraction b) {
    return a.numerator == b.numerator && a.denominator == b.denominator;
}

/* Not reduced, and a negative divisor leaves a negative denominator. */
static inline Fraction fraction_apply_unreduced(Fraction a, Operator op, Fraction b) {
    int64_t left = a.numerator * b.denominator;
    int64_t right = b.numerator * a.denominator;
    int64_t below = a.denominator * b.denominator;
    switch (op) {
    case OP_ADD: return (Fraction){left + right, below};
    case OP_SUBTRACT: return (Fraction){left - right, below};
    case OP_MULTIPLY: return (Fraction){a.numerator * b.numerator, below};
    default: return (Fraction){left, right};
    }
}

/* `b` is positive. */
int64_t greatest_common_divisor(int64_t a, int64_t b);

/* In lowest terms. A divisor must not be 0. */
Fraction fraction_apply(Fraction a, Operator op, Fraction b);

/*
 * The same for any `a` and `b` in lowest terms, as when working back from a target. False when the
 * result is too large for 64 bits, and so for any hand to make.
 */
bool fraction_try_apply(Fraction a, Operator op, Fraction b, Fraction *result);

/* Negative, 0 or positive, as `a` is less than, equal to or more than `b`. */
int fraction_compare(Fraction a, Fraction b);

/* "24", "-3" or "49/2". The first writes no terminator, and returns the end. */
char *fraction_format(char *out, Fraction value);
FractionText fraction_text(Fraction value);

#endif
