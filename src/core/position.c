#include "core/position.h"

#include <assert.h>

Status position_check_rules(Rules rules, Error *error) {
    if (rules_allow_brackets(rules))
        return HAND24_OK;
    return REFUSE(error, SAY_STEPS_NEED_BRACKETS, rules_text(rules).text);
}

bool position_is_won(const Position *position, Rules rules, int64_t target) {
    return position_may_end(position, rules) &&
           position_find(position, ~0U, fraction_of(target)) >= 0;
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
