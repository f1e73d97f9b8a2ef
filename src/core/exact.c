#include "core/exact.h"

#include <stdlib.h>

static Exact widened(const Exact *value) {
    if (!exact_is_narrow(value))
        return *value;
    return (Exact){{value->narrow.numerator < 0 ? -1 : 1, 0},
                   natural_of((uint64_t)llabs(value->narrow.numerator)),
                   natural_of((uint64_t)value->narrow.denominator)};
}

static void reduce(Exact *wide) {
    Natural common = natural_gcd(wide->numerator, wide->denominator);
    natural_divide(&wide->numerator, &common);
    natural_divide(&wide->denominator, &common);
    int64_t numerator, denominator;
    if (natural_to_integer(&wide->numerator, &numerator) &&
        natural_to_integer(&wide->denominator, &denominator))
        wide->narrow = (Fraction){wide->narrow.numerator * numerator, denominator};
}

static bool add_wide(Exact *a, Exact *b) {
    if (!natural_multiply(&a->numerator, &b->denominator) ||
        !natural_multiply(&b->numerator, &a->denominator) ||
        !natural_multiply(&a->denominator, &b->denominator))
        return false;
    if (a->narrow.numerator == b->narrow.numerator)
        return natural_add(&a->numerator, &b->numerator);
    if (natural_compare(&a->numerator, &b->numerator) >= 0)
        return natural_subtract(&a->numerator, &b->numerator);
    natural_subtract(&b->numerator, &a->numerator);
    a->numerator = b->numerator;
    exact_negate(a);
    return true;
}

static bool apply_wide(Exact *a, Operator op, Exact b) {
    if (op == OP_SUBTRACT)
        exact_negate(&b);
    if (op <= OP_SUBTRACT)
        return add_wide(a, &b);
    a->narrow.numerator *= b.narrow.numerator;
    return natural_multiply(&a->numerator, op == OP_DIVIDE ? &b.denominator : &b.numerator) &&
           natural_multiply(&a->denominator, op == OP_DIVIDE ? &b.numerator : &b.denominator);
}

bool exact_apply(Exact *a, Operator op, const Exact *b) {
    Fraction narrow;
    if (exact_is_narrow(a) && exact_is_narrow(b) &&
        fraction_try_apply(a->narrow, op, b->narrow, &narrow)) {
        a->narrow = narrow;
        return true;
    }
    *a = widened(a);
    if (!apply_wide(a, op, widened(b)))
        return false;
    reduce(a);
    return true;
}

bool exact_is_whole(const Exact *value) {
    return exact_is_narrow(value) ? value->narrow.denominator == 1
                                  : natural_compare(&value->denominator, &(Natural){{1}}) == 0;
}

bool exact_equals(const Exact *a, const Exact *b) {
    return fraction_equals(a->narrow, b->narrow) &&
           (exact_is_narrow(a) || (natural_compare(&a->numerator, &b->numerator) == 0 &&
                                   natural_compare(&a->denominator, &b->denominator) == 0));
}

void exact_truncate(Exact *value) {
    if (exact_is_narrow(value)) {
        value->narrow = fraction_of(value->narrow.numerator / value->narrow.denominator);
        return;
    }
    natural_divide(&value->numerator, &value->denominator);
    value->denominator = natural_of(1);
    reduce(value);
}

bool exact_parse(Text digits, Exact *value) {
    const Natural ten = natural_of(10);
    *value = (Exact){{1, 0}, natural_of(0), natural_of(1)};
    bool after_point = false;
    for (size_t at = 0; at < digits.length; at += text_glyph(digits, at).width) {
        int32_t code = text_glyph(digits, at).code;
        if (code != '.' && (!natural_multiply(&value->numerator, &ten) ||
                            !natural_add(&value->numerator, &(Natural){{(uint32_t)(code - '0')}}) ||
                            (after_point && !natural_multiply(&value->denominator, &ten))))
            return false;
        after_point |= code == '.';
    }
    reduce(value);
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
