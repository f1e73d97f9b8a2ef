/* Works an expression out exactly, under one set of rules. */
#ifndef CHECK_EXPR_EVALUATE_H
#define CHECK_EXPR_EVALUATE_H

#include "check/expr/expression.h"
#include "check/verdict/judgement.h"
#include "core/operation.h"
#include "core/step.h"

typedef struct {
    Outcome outcome;
    bool had_remainder; /* some step had a value that is not whole */
    Exact value;        /* or, if it stopped, the left side of the step that stopped it */
    Exact right;        /* and its right side */
    int mark;           /* and its operator, or MARK_NEGATE */
} Evaluation;

/*
 * `steps` may be NULL. Else it gets each operation on two values; a wide value there has
 * denominator 0.
 */
void evaluate(const Postfix *postfix, const Fraction *numbers, Rules rules, Evaluation *evaluation,
              Step *steps);

/* For an expression with no brackets, and with all its numbers in the array. */
Postfix postfix_left_to_right(const Expression *expression);

/* Blames the first fault of syntax, or thing that no game allows. True if there is none. */
bool check_syntax(const Expression *expression, bool allows_signs, Judgement *judgement);

/* Blames an operator that the rules do not allow. True if there is none. */
bool check_operators(unsigned operators, Rules rules, Judgement *judgement);

/* Blames the step that stopped it. */
void blame_stop(const Evaluation *evaluation, Judgement *judgement);

#endif
