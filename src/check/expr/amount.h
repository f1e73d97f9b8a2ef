/*
 * What a written number, or a few of them with operators, amounts to. Its exact value is what it
 * says. But 2.67 may also have been rounded or cut from any value from 2.665 up to 2.68, and that
 * range is what it stands for when rounding is allowed.
 */
#ifndef CHECK_EXPR_AMOUNT_H
#define CHECK_EXPR_AMOUNT_H

#include "check/expr/expression.h"

typedef struct {
    bool has_value; /* not if it divides by zero, or has too many digits for 64 bits */
    bool has_range;
    int decimals;   /* the most that any of its numbers has */
    Fraction value; /* without `has_value` it is only near, or else 0 */
    Fraction low;
    Fraction high;
    Fraction outside; /* one of those two, which is itself not in the range */
} Amount;

#define NO_AMOUNT ((Amount){.value = {0, 1}})

static inline Amount amount_of(Fraction value) {
    return (Amount){.has_value = true, .value = value};
}

/* Reads `24`, `2.67`, `1,200`, `2 2/3` or `2⅔`. What stands between groups of digits is ignored. */
Amount amount_read(Text numeral);

/* In ordinary arithmetic, unless the rules have no brackets and so have their own. */
Amount amount_evaluate(const Expression *expression, const Amount *numbers, Rules rules);

bool amount_stands_for(const Amount *amount, Fraction value, bool rounded);

static inline bool amount_is(const Amount *amount, Fraction value) {
    return amount->has_value && fraction_equals(amount->value, value);
}

/* Whether it is how far the two lie apart. */
bool amount_is_distance(const Amount *amount, Fraction a, Fraction b);

/* Whether either stands for the value of the other. */
bool amounts_agree(const Amount *a, const Amount *b, bool rounded);

/* Whether `value RELATION amount` is true. */
bool relation_holds(Fraction value, Relation relation, const Amount *amount, bool rounded);

/* The width of the `2/3`, `\frac{2}{3}` or `⅔` that could end a mixed number; else 0. */
size_t proper_fraction_at(Text text, size_t at, Fraction *value);

#endif
