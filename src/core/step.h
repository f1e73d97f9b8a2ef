/*
 * A step is one operation on two values, such as 3 - 8/3 = 1/3. This works out the steps that a
 * solution takes, and prints them.
 */
#ifndef CORE_STEP_H
#define CORE_STEP_H

#include "core/question.h"
#include "core/solution.h"

enum { MAX_STEPS = MAX_CARDS - 1 };

typedef struct {
    Fraction left;
    Operator op;
    Fraction right;
    Fraction value;
} Step;

typedef struct {
    Step steps[MAX_STEPS];
    int count; /* 0 when a card alone is the solution */
} Steps;

/* In the order in which they are worked out. */
Steps solution_steps(Solution solution, const Hand *hand, Rules rules);

bool step_drops_remainder(const Step *step);

/* A value, in brackets if the operator needs them. Terminates it, and returns the end. */
char *operand_format(char *out, const char *operand, Operator op);

/* "3 - 8/3" or "8 / (1/3)", from the text of two values. No terminator; returns the end. */
char *operation_format(char *out, const char *left, Operator op, const char *right);

typedef struct {
    char text[3 * FRACTION_TEXT_MAX + sizeof "() / () = "];
} StepText;

/* "8 / (1/3) = 24" */
StepText step_text(const Step *step);

#endif
