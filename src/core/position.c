#include "core/position.h"

#include <assert.h>

Status position_check_rules(Rules rules, Error *error) {
    if (rules_allow_brackets(rules))
        return HAND24_OK;
    return REFUSE(error, SAY_STEPS_NEED_BRACKETS, rules_text(rules).text);
}

bool position_is_won(const Position *position, Rules rules, int64_t target) {
    return position_may_end(position, rules) && position_find(position, fraction_of(target)) >= 0;
}

int position_find(const Position *position, Fraction value) {
    for (size_t i = 0; i < position->count; i++)
        if (fraction_equals(position->values[i], value))
            return (int)i;
    return -1;
}

void position_take_out(Position *position, Fraction value) {
    int at = position_find(position, value);
    assert(at >= 0);
    for (position->count--; (size_t)at < position->count; at++)
        position->values[at] = position->values[at + 1];
}

void position_after(const Position *position, const Step *step, Position *next) {
    cards_copy(next, position);
    position_take_out(next, step->left);
    position_take_out(next, step->right);
    cards_add(next, step->value);
    cards_sort(next);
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
        position_after(&position, &steps->steps[i], &position);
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
