/* Works an expression out step by step, under one set of rules. */
#include "check/expression.h"

#include <stdio.h>

static Outcome take_step(Working *working, Fraction *left, Operator op, Fraction right,
                         Rules rules) {
    Step *step = &working->steps[working->step_count++];
    step->left = *left;
    step->op = op;
    step->right = right;
    if (op == OP_DIVIDE && right.numerator == 0)
        return STOPPED_BY_ZERO;
    Fraction value = fraction_apply(*left, op, right);
    working->had_remainder |= value.denominator != 1;
    if (value.denominator != 1 && rules == HAND24_WHOLE)
        return STOPPED_BY_REMAINDER;
    if (value.denominator != 1 && rules == HAND24_FLAT)
        value = fraction_of(value.numerator / value.denominator);
    *left = step->value = value;
    return WORKED_OUT;
}

void expression_work_out(const Expression *expression, Rules rules, Working *working) {
    Fraction stack[MAX_CARDS];
    int height = 0;
    const Token *number = expression->numbers;
    working->outcome = WORKED_OUT;
    working->step_count = 0;
    working->had_remainder = false;
    for (size_t i = 0; i < expression->postfix_count && working->outcome == WORKED_OUT; i++) {
        if (expression->postfix[i] == NUMBER_MARK) {
            stack[height++] = fraction_of(number++->value);
        } else if (height >= 2) {
            height--;
            working->outcome = take_step(working, &stack[height - 1],
                                         (Operator)expression->postfix[i], stack[height], rules);
        }
    }
}
