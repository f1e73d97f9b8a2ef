/* Works an expression out step by step, under one set of rules. */
#include "check/expression.h"

#include <stdio.h>

static Outcome take_step(Step *step, Rules rules) {
    if (step->op == OP_DIVIDE && step->right.numerator == 0)
        return STOPPED_BY_ZERO;
    step->value = fraction_apply(step->left, step->op, step->right);
    if (step->value.denominator == 1 || rules == HAND24_CLASSIC)
        return WORKED_OUT;
    if (rules == HAND24_WHOLE)
        return STOPPED_BY_REMAINDER;
    step->value = fraction_of(step->value.numerator / step->value.denominator);
    return WORKED_OUT;
}

void expression_work_out(const Expression *expression, Rules rules, Working *working) {
    Fraction stack[MAX_CARDS] = {{0, 0}};
    int height = 0;
    const Token *number = expression->numbers;
    working->outcome = WORKED_OUT;
    working->step_count = 0;
    for (size_t i = 0; i < expression->postfix_count && working->outcome == WORKED_OUT; i++) {
        if (expression->postfix[i] == NUMBER_MARK) {
            stack[height++] = fraction_of(number++->value);
        } else if (height >= 2) {
            Step *step = &working->steps[working->step_count++];
            *step = (Step){
                stack[height - 2], (Operator)expression->postfix[i], stack[height - 1], {0, 1}};
            working->outcome = take_step(step, rules);
            stack[--height - 1] = step->value;
        }
    }
}

static bool needs_brackets(Fraction operand, Operator op) {
    return operand.numerator < 0 || (operand.denominator != 1 && op >= OP_MULTIPLY);
}

StepText step_text(const Step *step) {
    bool left = needs_brackets(step->left, step->op);
    bool right = needs_brackets(step->right, step->op);
    StepText out;
    snprintf(out.text, sizeof out.text, "%s%s%s %c %s%s%s", left ? "(" : "",
             fraction_text(step->left).text, left ? ")" : "", operator_symbol(step->op),
             right ? "(" : "", fraction_text(step->right).text, right ? ")" : "");
    return out;
}
