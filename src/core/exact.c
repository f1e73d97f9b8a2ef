#include "core/exact.h"

#include <float.h>
#include <stdlib.h>

static void widen(Exact *value) {
    if (!exact_is_narrow(value))
        return;
    natural_set(&value->numerator, (uint64_t)llabs(value->narrow.numerator));
    natural_set(&value->denominator, (uint64_t)value->narrow.denominator);
    value->narrow = (Fraction){value->narrow.numerator < 0 ? -1 : 1, 0};
}

static void narrow_if_it_fits(Exact *wide) {
    int64_t numerator, denominator;
    if (wide->numerator.count == 0)
        wide->narrow = fraction_of(0);
    else if (natural_to_integer(&wide->numerator, &numerator) &&
             natural_to_integer(&wide->denominator, &denominator))
        wide->narrow = (Fraction){wide->narrow.numerator * numerator, denominator};
}

/* Divides both by what they have in common, and returns that. `b` is not 0. */
static Natural cancel(Natural *a, Natural *b) {
    Natural common = natural_gcd(*a, *b);
    natural_divide(a, &common, NULL);
    natural_divide(b, &common, NULL);
    return common;
}

/* Both cancel before they multiply, since a common factor of two wide numbers is slow to find. */
static bool add_wide(Exact *a, Exact *b) {
    Natural shared = cancel(&a->denominator, &b->denominator);
    if (!natural_multiply(&a->numerator, &b->denominator) ||
        !natural_multiply(&b->numerator, &a->denominator))
        return false;
    if (a->narrow.numerator == b->narrow.numerator) {
        if (!natural_add(&a->numerator, &b->numerator))
            return false;
    } else if (natural_compare(&a->numerator, &b->numerator) >= 0) {
        natural_subtract(&a->numerator, &b->numerator);
    } else {
        natural_subtract(&b->numerator, &a->numerator);
        a->numerator = b->numerator;
        exact_negate(a);
    }
    cancel(&a->numerator, &shared);
    return natural_multiply(&a->denominator, &b->denominator) &&
           natural_multiply(&a->denominator, &shared);
}

static bool multiply_wide(Exact *a, Natural *above, Natural *below) {
    cancel(&a->numerator, below);
    cancel(above, &a->denominator);
    return natural_multiply(&a->numerator, above) && natural_multiply(&a->denominator, below);
}

static bool apply_wide(Exact *a, Operator op, Exact b) {
    widen(a);
    widen(&b);
    if (op == OP_SUBTRACT)
        exact_negate(&b);
    if (op <= OP_SUBTRACT)
        return add_wide(a, &b);
    a->narrow.numerator *= b.narrow.numerator;
    return op == OP_MULTIPLY ? multiply_wide(a, &b.numerator, &b.denominator)
                             : multiply_wide(a, &b.denominator, &b.numerator);
}

bool exact_apply(Exact *a, Operator op, const Exact *b) {
    Fraction narrow;
    if (exact_is_narrow(a) && exact_is_narrow(b) &&
        fraction_try_apply(a->narrow, op, b->narrow, &narrow)) {
        a->narrow = narrow;
        return true;
    }
    if (!apply_wide(a, op, *b))
        return false;
    narrow_if_it_fits(a);
    return true;
}

bool exact_is_whole(const Exact *value) {
    return exact_is_narrow(value) ? value->narrow.denominator == 1
                                  : natural_compare(&value->denominator, &(Natural){1, {1}}) == 0;
}

static Exact difference(const Exact *a, const Exact *b) {
    Exact result;
    exact_copy(&result, a);
    exact_apply(&result, OP_SUBTRACT, b);
    return result;
}

Exact exact_distance(const Exact *value, int64_t target) {
    Exact distance = difference(value, &(Exact){.narrow = fraction_of(target)});
    distance.narrow.numerator = llabs(distance.narrow.numerator);
    return distance;
}

bool exact_is_less(const Exact *a, const Exact *b) {
    return difference(a, b).narrow.numerator < 0;
}

double exact_as_double(const Exact *value) {
    if (exact_is_narrow(value))
        return fraction_as_double(value->narrow);
    /* Both parts lose the same low limbs, until the longer fits a double. */
    enum { MOST_LIMBS = 30 };
    const Natural *parts[] = {&value->numerator, &value->denominator};
    int lowest =
        (parts[0]->count > parts[1]->count ? parts[0]->count : parts[1]->count) - MOST_LIMBS;
    double sizes[2] = {0};
    for (int part = 0; part < 2; part++)
        for (int at = parts[part]->count - 1; at >= 0 && at >= lowest; at--)
            sizes[part] = sizes[part] * 0x1p32 + parts[part]->limbs[at];
    return (double)value->narrow.numerator * (sizes[1] > 0 ? sizes[0] / sizes[1] : DBL_MAX);
}

void exact_truncate(Exact *value) {
    if (exact_is_narrow(value)) {
        value->narrow = fraction_of(value->narrow.numerator / value->narrow.denominator);
        return;
    }
    natural_divide(&value->numerator, &value->denominator, NULL);
    natural_set(&value->denominator, 1);
    narrow_if_it_fits(value);
}

bool exact_parse(Text digits, Exact *value) {
    static const Natural TEN = {1, {10}};
    value->narrow = fraction_of(0);
    widen(value);
    bool after_point = false;
    for (size_t at = 0; at < digits.length; at += text_glyph(digits, at).width) {
        int32_t code = text_glyph(digits, at).code;
        after_point |= code == '.';
        if (code == '.')
            continue;
        Natural digit;
        natural_set(&digit, (uint64_t)(code - '0'));
        if (!natural_multiply(&value->numerator, &TEN) || !natural_add(&value->numerator, &digit) ||
            (after_point && !natural_multiply(&value->denominator, &TEN)))
            return false;
    }
    cancel(&value->numerator, &value->denominator);
    narrow_if_it_fits(value);
    return true;
}

char *exact_format(char *out, const Exact *value) {
    if (exact_is_narrow(value)) {
        out = fraction_format(out, value->narrow);
    } else {
        out = natural_format(stpcpy(out, value->narrow.numerator < 0 ? "-" : ""), value->numerator);
        if (!exact_is_whole(value))
            out = natural_format(stpcpy(out, "/"), value->denominator);
    }
    *out = '\0';
    return out;
}

ExactText exact_text(const Exact *value) {
    ExactText out;
    exact_format(out.text, value);
    return out;
}
