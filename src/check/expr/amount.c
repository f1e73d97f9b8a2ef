#include "check/expr/amount.h"

#include "base/number.h"
#include "check/expr/evaluate.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_DIGITS = 18, MOST_ROUNDED = 4 };

/* A number with so many digits was printed by a computer, and its last few are noise. */
enum { FLOAT_DIGITS = 15, SOUND_FLOAT_DIGITS = 12 };

static bool take(Text text, size_t *at, const char *expected) {
    bool found = text_starts_with(text_from(text, *at), expected);
    *at += found ? strlen(expected) : 0;
    return found;
}

static bool take_whole(Text text, size_t *at, int64_t *value) {
    Number number = number_scan(text, *at);
    *at += number.width;
    *value = (int64_t)(number.value & INT32_MAX);
    return number.width > 0 && number.decimals == 0 && number.value <= INT32_MAX;
}

static Fraction ratio(int64_t above, int64_t below) {
    return fraction_apply(fraction_of(above), OP_DIVIDE, fraction_of(below));
}

size_t proper_fraction_at(Text text, size_t at, Fraction *value) {
    static const struct {
        int32_t code;
        Fraction value;
    } SIGNS[] = {{U'½', {1, 2}}, {U'⅓', {1, 3}}, {U'⅔', {2, 3}}, {U'¼', {1, 4}}, {U'¾', {3, 4}},
                 {U'⅕', {1, 5}}, {U'⅖', {2, 5}}, {U'⅗', {3, 5}}, {U'⅘', {4, 5}}, {U'⅙', {1, 6}},
                 {U'⅚', {5, 6}}, {U'⅛', {1, 8}}, {U'⅜', {3, 8}}, {U'⅝', {5, 8}}, {U'⅞', {7, 8}}};
    Glyph glyph = text_glyph(text, at);
    for (size_t i = 0; glyph.code > 0x7F && i < COUNT_OF(SIGNS); i++) {
        *value = SIGNS[i].value;
        if (glyph.code == SIGNS[i].code)
            return glyph.width;
    }
    size_t end = at;
    int64_t above, below;
    bool in_latex =
        take(text, &end, "\\frac{") || take(text, &end, "\\tfrac{") || take(text, &end, "\\dfrac{");
    if (!take_whole(text, &end, &above) || !take(text, &end, in_latex ? "}{" : "/") ||
        !take_whole(text, &end, &below) || (in_latex && !take(text, &end, "}")) || above == 0 ||
        above >= below)
        return 0;
    *value = ratio(above, below);
    return end - at;
}

/* The number is `digits / scale`, and had `significant` digits as it was written. */
static void set_range(Amount *amount, int64_t digits, int64_t scale, int significant) {
    amount->has_range = true;
    if (significant < FLOAT_DIGITS) {
        amount->low = ratio(2 * digits - 1, 2 * scale);
        amount->outside = amount->high = ratio(digits + 1, scale);
        return;
    }
    significant = significant < MOST_DIGITS ? significant : MOST_DIGITS;
    for (; significant > SOUND_FLOAT_DIGITS && scale > 10; significant--, scale /= 10)
        digits /= 10;
    amount->low = ratio(digits - 1, scale);
    amount->outside = amount->high = ratio(digits + 2, scale);
}

Amount amount_read(Text numeral) {
    Amount amount = {.has_value = true};
    int64_t digits = 0, scale = 1;
    int significant = 0;
    bool after_point = false, after_digit = false;
    for (size_t at = 0; at < numeral.length; at += text_glyph(numeral, at).width) {
        int32_t code = text_glyph(numeral, at).code;
        Fraction part;
        if (!after_digit || !is_digit(code)) {
            if (proper_fraction_at(numeral, at, &part)) {
                return fraction_try_apply(fraction_of(digits), OP_ADD, part, &part)
                           ? amount_of(part)
                           : NO_AMOUNT;
            }
        }
        after_point |= code == '.';
        if (!(after_digit = is_digit(code)))
            continue;
        significant += significant < 2 * MOST_DIGITS && (digits > 0 || code != '0');
        bool fits = after_point ? significant <= MOST_DIGITS && amount.decimals < MOST_DIGITS
                                : digits <= (INT64_MAX - (code - '0')) / 10;
        if (!fits && !after_point)
            return NO_AMOUNT;
        amount.has_value &= fits || code == '0';
        digits = fits ? 10 * digits + (code - '0') : digits;
        scale *= fits && after_point ? 10 : 1;
        amount.decimals += fits && after_point;
    }
    amount.value = ratio(digits, scale);
    if (amount.decimals > 0)
        set_range(&amount, digits, scale, significant);
    return amount;
}

static bool work_out(const Postfix *postfix, const Fraction *numbers, Rules rules,
                     Fraction *value) {
    Evaluation evaluation;
    evaluate(postfix, numbers, rules, &evaluation, NULL);
    bool fits = evaluation.outcome == WORKED_OUT && exact_is_narrow(&evaluation.value);
    *value = fits ? evaluation.value.narrow : fraction_of(0);
    return fits;
}

/* Each number comes once, so the whole is at its least and its most where each is at an end. */
static void find_range(const Postfix *postfix, const Amount *numbers, size_t count, size_t rounded,
                       Amount *amount) {
    amount->has_range = true;
    for (unsigned ends = 0; amount->has_range && ends < 1U << rounded; ends++) {
        Fraction values[MAX_NUMBERS], value;
        for (size_t i = 0, bit = 0; i < count; i++)
            values[i] = !numbers[i].has_range ? numbers[i].value
                        : ends >> bit++ & 1   ? numbers[i].high
                                              : numbers[i].low;
        if (!(amount->has_range = work_out(postfix, values, HAND24_CLASSIC, &value)))
            return;
        amount->low = ends == 0 || fraction_compare(value, amount->low) < 0 ? value : amount->low;
        amount->high =
            ends == 0 || fraction_compare(value, amount->high) > 0 ? value : amount->high;
        amount->outside = value;
    }
    /* That fails where a divisor could be 0, which shows as ends of both signs. */
    if (memchr(postfix->marks, OP_DIVIDE, postfix->count) && amount->low.numerator < 0 &&
        amount->high.numerator > 0)
        amount->has_range = false;
    else if (!amount->has_value)
        amount->value = amount->low;
}

Amount amount_evaluate(const Expression *expression, const Amount *numbers, Rules rules) {
    const Postfix *postfix = &expression->postfix;
    size_t count = expression->number_count;
    assert(count > 0);
    if (postfix->count == 1)
        return numbers[0];
    Amount amount = {.has_value = true};
    Fraction values[MAX_NUMBERS];
    size_t rounded = 0;
    for (size_t i = 0; i < count; i++) {
        if (!numbers[i].has_value && !numbers[i].has_range)
            return NO_AMOUNT;
        values[i] = numbers[i].value;
        rounded += numbers[i].has_range;
        amount.has_value &= numbers[i].has_value;
        amount.decimals =
            numbers[i].decimals > amount.decimals ? numbers[i].decimals : amount.decimals;
    }
    rules = rules_allow_brackets(rules) ? HAND24_CLASSIC : rules;
    Postfix in_turn;
    if (rules_go_left_to_right(rules) && !expression->has_brackets) {
        in_turn = postfix_left_to_right(expression);
        postfix = &in_turn;
    }
    amount.has_value &= work_out(postfix, values, rules, &amount.value);
    if (rounded > 0 && rounded <= MOST_ROUNDED)
        find_range(postfix, numbers, count, rounded, &amount);
    return amount;
}

bool amount_stands_for(const Amount *amount, Fraction value, bool rounded) {
    if (amount_is(amount, value))
        return true;
    return rounded && amount->has_range && fraction_compare(amount->low, value) <= 0 &&
           fraction_compare(value, amount->high) <= 0 && !fraction_equals(value, amount->outside);
}

bool amount_is_distance(const Amount *amount, Fraction a, Fraction b) {
    return fraction_try_apply(a, OP_SUBTRACT, b, &a) &&
           amount_stands_for(amount, (Fraction){llabs(a.numerator), a.denominator}, true);
}

bool amounts_agree(const Amount *a, const Amount *b, bool rounded) {
    return ((b->has_value || (rounded && b->has_range)) &&
            amount_stands_for(a, b->value, rounded)) ||
           ((a->has_value || (rounded && a->has_range)) && amount_stands_for(b, a->value, rounded));
}

bool relation_holds(Fraction value, Relation relation, const Amount *amount, bool rounded) {
    if (relation <= IS_NEAR)
        return amount_stands_for(amount, value, rounded || relation == IS_NEAR);
    if (!amount->has_value && !amount->has_range)
        return false;
    int order = fraction_compare(value, amount->value);
    switch (relation) {
    case IS_LESS: return order < 0;
    case IS_MORE: return order > 0;
    case IS_AT_MOST: return order <= 0;
    case IS_AT_LEAST: return order >= 0;
    default: return order != 0;
    }
}
