/*
 * What one side of a step must supply, given the goal g and the other side's value a, its partner.
 * For 24, beside an 8, the needs are 16, 32, 3, 1/3 and 192.
 */
#ifndef SOLVE_BRACKET_NEEDS_H
#define SOLVE_BRACKET_NEEDS_H

#include "solve/bracket/form.h"

/* Of the first two, only one is positive. */
typedef enum { G_MINUS_A, A_MINUS_G, G_PLUS_A, G_OVER_A, A_OVER_G, G_TIMES_A, NEED_COUNT } Need;

/* A set of endings has a bit for each operator that a form's last step may have. */
enum { SUMS = 1 << OP_ADD | 1 << OP_SUBTRACT, PRODUCTS = 1 << OP_MULTIPLY | 1 << OP_DIVIDE };
enum { ANY_ENDING = SUMS | PRODUCTS };

/*
 * The step that joins the partner with what supplies its need, and the endings that the latter may
 * have in the order of form.h. There a + (b + c) is written a + b + c, and a - b + c is
 * written a + c - b: so a sum is never the right part of a sum, and nothing is added after a
 * subtraction. The same goes for products.
 */
static const struct {
    Operator op;
    bool partner_first; /* in a sum or a product it may also be last */
    uint8_t endings;
} NEEDS[NEED_COUNT] = {
    [G_MINUS_A] = {OP_ADD, true, PRODUCTS | 1 << OP_ADD},
    [A_MINUS_G] = {OP_SUBTRACT, true, PRODUCTS},
    [G_PLUS_A] = {OP_SUBTRACT, false, ANY_ENDING},
    [G_OVER_A] = {OP_MULTIPLY, true, SUMS | 1 << OP_MULTIPLY},
    [A_OVER_G] = {OP_DIVIDE, true, SUMS},
    [G_TIMES_A] = {OP_DIVIDE, false, ANY_ENDING},
};

/* A bit for each need whose step has one of these endings. */
static inline unsigned needs_ending_in(unsigned endings) {
    unsigned needs = 0;
#pragma GCC unroll 6
    for (Need need = 0; need < NEED_COUNT; need++)
        needs |= (endings >> NEEDS[need].op & 1) << need;
    return needs;
}

/* A bit for each need that this form, as the partner, could have in a core. A 1 is no factor. */
static inline unsigned needs_of_partner(const Form *form) {
    static const uint8_t IN_VAIN[] = {
        [OP_ADD] = 1 << G_PLUS_A,
        [OP_SUBTRACT] = 1 << G_PLUS_A | 1 << G_MINUS_A,
        [OP_MULTIPLY] = 1 << G_TIMES_A,
        [OP_DIVIDE] = 1 << G_TIMES_A | 1 << G_OVER_A,
        [NO_OPERATOR] = 0,
    };
    unsigned is_one = form->value.numerator == form->value.denominator;
    return ((1U << NEED_COUNT) - 1) &
           ~(IN_VAIN[form->op] | is_one << G_TIMES_A | is_one << G_OVER_A);
}

/* Unreduced. The parts of both fractions must be small enough to multiply. */
static inline Fraction need_value(Need need, Fraction g, Fraction a) {
    int64_t g_part = g.numerator * a.denominator, a_part = g.denominator * a.numerator;
    int64_t below = g.denominator * a.denominator;
    int64_t numerators[] = {g_part - a_part, a_part - g_part, g_part + a_part,
                            g_part,          a_part,          g.numerator * a.numerator};
    int64_t denominators[] = {below, below, below, a_part, g_part, below};
    return (Fraction){numerators[need], denominators[need]};
}

/* The same in lowest terms, for any fractions. False if no hand could make so large a value. */
static inline bool need_try_value(Need need, Fraction g, Fraction a, Fraction *value) {
    static const Operator OPERATORS[] = {OP_SUBTRACT, OP_SUBTRACT, OP_ADD,
                                         OP_DIVIDE,   OP_DIVIDE,   OP_MULTIPLY};
    bool a_is_first = need == A_MINUS_G || need == A_OVER_G;
    return fraction_try_apply(a_is_first ? a : g, OPERATORS[need], a_is_first ? g : a, value);
}

#endif
