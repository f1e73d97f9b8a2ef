#include "core/step.h"

#include <assert.h>

/* A solution being read from the left. */
typedef struct {
    Solution solution;
    const Hand *hand;
    Rules rules;
    Layout layout; /* its brackets are struck off as they are passed */
    int place;
    Steps steps;
} Reading;

enum { SUM, PRODUCT, OPERAND };

static Fraction take_step(Reading *reading, Fraction left, Operator op, Fraction right) {
    assert(op != OP_DIVIDE || right.numerator != 0);
    Fraction value = fraction_apply(left, op, right);
    if (rules_drop_remainders(reading->rules))
        value = fraction_of(value.numerator / value.denominator);
    reading->steps.steps[reading->steps.count++] = (Step){left, op, right, value};
    return value;
}

static bool goes_on_at(const Reading *reading, int level) {
    const Layout *layout = &reading->layout;
    if (reading->place + 1 == layout->size || layout->closes[reading->place] > 0)
        return false;
    return rules_go_left_to_right(reading->rules) ||
           (layout->operators[reading->place] >= OP_MULTIPLY) == (level == PRODUCT);
}

static Fraction work_out(Reading *reading, int level) {
    Layout *layout = &reading->layout;
    if (level == OPERAND && layout->opens[reading->place] == 0)
        return fraction_of(reading->hand->cards[solution_card(reading->solution, reading->place)]);
    if (level == OPERAND) {
        layout->opens[reading->place]--;
        Fraction inside = work_out(reading, SUM);
        layout->closes[reading->place]--;
        return inside;
    }
    Fraction value = work_out(reading, level + 1);
    while (goes_on_at(reading, level)) {
        Operator op = (Operator)layout->operators[reading->place++];
        value = take_step(reading, value, op, work_out(reading, level + 1));
    }
    return value;
}

Steps solution_steps(Solution solution, const Hand *hand, Rules rules) {
    Reading reading = {
        solution, hand, rules,
        .layout = shape_layout(solution_shape(solution), solution_size(solution, hand->size))};
    work_out(&reading, SUM);
    assert(reading.steps.count == reading.layout.size - 1);
    return reading.steps;
}

bool step_drops_remainder(const Step *step) {
    return !fraction_equals(step->value, fraction_apply(step->left, step->op, step->right));
}

char *operand_format(char *out, const char *operand, Operator op) {
    bool in_brackets = operand[0] == '-' || (op >= OP_MULTIPLY && strchr(operand, '/'));
    return in_brackets ? stpcpy(stpcpy(stpcpy(out, "("), operand), ")") : stpcpy(out, operand);
}

static char *format_operator(char *out, Operator op) {
    return (char *)memcpy(out, (char[]){' ', operator_symbol(op), ' '}, 3) + 3;
}

char *operation_format(char *out, const char *left, Operator op, const char *right) {
    return operand_format(format_operator(operand_format(out, left, op), op), right, op);
}

/* Lists of moves print millions of steps, so what plainly needs no brackets is not copied. */
static char *format_value(char *out, Fraction value, Operator op) {
    if (value.numerator >= 0 && (op < OP_MULTIPLY || value.denominator == 1))
        return fraction_format(out, value);
    return operand_format(out, fraction_text(value).text, op);
}

StepText step_text(const Step *step) {
    StepText out;
    char *end = format_value(out.text, step->left, step->op);
    end = format_value(format_operator(end, step->op), step->right, step->op);
    *fraction_format(stpcpy(end, " = "), step->value) = '\0';
    return out;
}
