/* Works an expression out exactly, under one set of rules. */
#ifndef CHECK_EVALUATE_H
#define CHECK_EVALUATE_H

#include "check/expression.h"
#include "check/judgement.h"

typedef enum { WORKED_OUT, STOPPED_BY_ZERO, STOPPED_BY_REMAINDER, STOPPED_BY_SIZE } Outcome;

typedef struct {
    Outcome outcome;
    bool had_remainder; /* in some division */
    Exact value;        /* or, if it stopped, the dividend */
    Exact divisor;
} Evaluation;

void evaluate(const Postfix *postfix, const Exact *numbers, Rules rules, Evaluation *evaluation);

/* For an expression with no brackets, and with all its numbers in the array. */
Postfix postfix_left_to_right(const Expression *expression);

/* Blames the first fault of syntax, or thing that no game allows. True if there is none. */
bool check_syntax(const Expression *expression, bool allows_signs, Judgement *judgement);

/* Blames an operator that the rules do not allow. True if there is none. */
bool check_operators(unsigned operators, Rules rules, Judgement *judgement);

/* Blames the step that stopped it. */
void blame_stop(const Evaluation *evaluation, Rules rules, Judgement *judgement);

#endif
