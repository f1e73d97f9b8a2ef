#include "core/position.h"

#include "base/number.h"
#include "core/exact.h"

#include <assert.h>
#include <stdlib.h>

#define WEIGHT_LIMIT INT64_C(1000000000000000000)

static bool is_decimal(Text text) {
    return text.length > 0 && number_scan(text, 0).width == text.length;
}

static bool read_decimal(Text text, Exact *value) {
    Number number = number_scan(text, 0);
    value->narrow = fraction_of((int64_t)(number.value & INT32_MAX));
    return (!number.fractional && number.value <= INT32_MAX) || exact_parse(text, value);
}

Status position_read_number(Text word, Fraction *value, bool *found, Error *error) {
    Glyph sign = text_glyph(word, 0);
    bool negative = sign.code == '-' || sign.code == U'−';
    Text below = text_from(word, negative ? sign.width : 0);
    Text above;
    text_split(&below, '/', &above);
    below = below.bytes ? below : text_of("1");
    *found = is_decimal(above) && is_decimal(below);
    if (!*found)
        return HAND24_OK;
    Exact number, divisor;
    bool fits = read_decimal(above, &number) && read_decimal(below, &divisor);
    if (fits && exact_is_zero(&divisor))
        return BAD_INPUT(error, "'%s' divides by zero", text_excerpt(word).text);
    if (!fits || !exact_apply(&number, OP_DIVIDE, &divisor) || !exact_is_narrow(&number))
        return BAD_INPUT(error, "'%s' is past the limit of 10^18 for exact arithmetic",
                         text_excerpt(word).text);
    if (negative)
        exact_negate(&number);
    *value = number.narrow;
    return HAND24_OK;
}

Status position_check_limits(const Position *position, Error *error) {
    if (position->count < 1 || position->count > MAX_POSITION)
        return BAD_INPUT(error, "a position has 1 to %d numbers, not %zu", MAX_POSITION,
                         position->count);
    int64_t product = 1, weight;
    for (const Fraction *at = position->values; at < position->values + position->count; at++)
        if (__builtin_add_overflow(llabs(at->numerator), at->denominator, &weight) ||
            __builtin_mul_overflow(product, weight, &product) || product > WEIGHT_LIMIT)
            return BAD_INPUT(error,
                             "the position is too large for exact arithmetic: the product of "
                             "each number's numerator plus denominator is over the limit of 10^18");
    return HAND24_OK;
}

Status position_check_rules(Rules rules, Error *error) {
    if (rules_allow_brackets(rules))
        return HAND24_OK;
    return BAD_INPUT(error, "steps need rules with brackets (classic, whole or countdown), not %s",
                     rules_text(rules).text);
}

bool position_equals(const Position *a, const Position *b) {
    return a->count == b->count && memcmp(a->values, b->values, a->count * sizeof *a->values) == 0;
}

int position_find(const Position *position, unsigned free, Fraction value) {
    for (size_t i = 0; i < position->count; i++)
        if (free >> i & 1 && fraction_equals(position->values[i], value))
            return (int)i;
    return -1;
}

void position_replace(const Position *position, unsigned used, Fraction value, Position *next) {
    assert(used != 0 && next != position);
    next->count = 0;
    for (size_t i = 0; i < position->count; i++)
        if (!(used >> i & 1))
            cards_add(next, position->values[i]);
    cards_add(next, value);
    cards_sort(next);
}

Position position_after(const Position *position, const Step *step) {
    int left = position_find(position, ~0U, step->left);
    assert(left >= 0);
    int right = position_find(position, ~(1U << left), step->right);
    assert(right >= 0);
    Position next;
    next.mixed_separators = false;
    position_replace(position, 1U << left | 1U << right, step->value, &next);
    return next;
}

PositionText position_text(const Position *position) {
    PositionText out;
    *cards_format(out.text, position, " ") = '\0';
    return out;
}

void working_format(WorkingText *out, const Position *start, const Steps *steps,
                    const char *separator) {
    Position position = *start;
    char *end = stpcpy(out->text, "");
    for (int i = 0; i < steps->count; i++) {
        position = position_after(&position, &steps->steps[i]);
        end = stpcpy(stpcpy(end, i > 0 ? separator : ""), step_text(&steps->steps[i]).text);
        end = stpcpy(cards_format(stpcpy(end, " (left: "), &position, " "), ")");
    }
}

void solution_working(WorkingText *out, Solution solution, const Puzzle *puzzle,
                      const char *separator) {
    Steps steps = solution_steps(solution, &puzzle->hand, puzzle->rules);
    Question question = question_of(puzzle);
    working_format(out, &question.cards, &steps, separator);
    if (steps.count == 0) {
        FractionText target = fraction_text(fraction_of(puzzle->target));
        stpcpy(stpcpy(stpcpy(out->text, target.text), " = "), target.text);
    }
}
