/*
 * The checker's values. An answer may hold far larger numbers than any hand for the solvers, so a
 * value is a 64-bit fraction while it fits one, and a fraction of wide integers after that.
 */
#ifndef CORE_EXACT_H
#define CORE_EXACT_H

#include "base/text.h"
#include "core/fraction.h"
#include "core/natural.h"

enum { EXACT_TEXT_MAX = 2 * NATURAL_DIGITS + sizeof "-/" };

/* In lowest terms. */
typedef struct {
    Fraction narrow; /* if it does not fit, just its sign over 0 */
    Natural numerator;
    Natural denominator;
} Exact;

typedef struct {
    char text[EXACT_TEXT_MAX];
} ExactText;

static inline bool exact_is_narrow(const Exact *value) {
    return value->narrow.denominator != 0;
}

/* Quicker than assigning, since the wide parts are seldom in use. */
static inline void exact_copy(Exact *to, const Exact *from) {
    if (exact_is_narrow(from))
        to->narrow = from->narrow;
    else
        *to = *from;
}

static inline void exact_negate(Exact *value) {
    value->narrow.numerator = -value->narrow.numerator;
}

static inline bool exact_is_zero(const Exact *value) {
    return value->narrow.numerator == 0;
}

bool exact_is_whole(const Exact *value);

/* In place. A divisor must not be 0. False if the result is too large even so. */
bool exact_apply(Exact *a, Operator op, const Exact *b);

/* These two are for values that leave room for the arithmetic, as those of any answer do. */
Exact exact_distance(const Exact *value, int64_t target);
bool exact_is_less(const Exact *a, const Exact *b);

/* At most the largest double. */
double exact_as_double(const Exact *value);

/* Towards zero. */
void exact_truncate(Exact *value);

/* Reads digits with at most one point. False if it is too large. */
bool exact_parse(Text digits, Exact *value);

/* As fraction_text. Terminates it, and returns the end. */
char *exact_format(char *out, const Exact *value);
ExactText exact_text(const Exact *value);

#endif
