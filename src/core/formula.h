/*
 * An expression of any length and with any operators, as a tree. It is what `find` gives back: a
 * Solution has room for neither.
 */
#ifndef CORE_FORMULA_H
#define CORE_FORMULA_H

#include "core/question.h"

/* A hundred numbers and their operators, and the roots and factorials that a dozen can have. */
enum { MAX_NODES = 400, FORMULA_TEXT_MAX = 4096, IS_NUMBER = OP_JOIN + 1 };

typedef int NodeIndex;

typedef struct {
    Fraction value; /* with a denominator of 0 if it is too large */
    uint8_t op;     /* an Operator, or IS_NUMBER */
    NodeIndex left;
    NodeIndex right;
} Node;

/* Starts with a count of 0, and its rules. */
typedef struct {
    Rules rules;
    NodeIndex count;
    NodeIndex root; /* the node that was made last */
    Node nodes[MAX_NODES];
} Formula;

/* Both return the new root. The step must be one that the rules allow. */
NodeIndex formula_add_number(Formula *formula, Fraction number);
NodeIndex formula_add_step(Formula *formula, NodeIndex left, Operator op, NodeIndex right);

/* For a formula whose value is whole. */
static inline int64_t formula_value(const Formula *formula) {
    return formula->nodes[formula->root].value.numerator;
}

/* How many of its operators are beyond + - * /. */
int formula_extras(const Formula *formula);

typedef struct {
    char text[FORMULA_TEXT_MAX];
} FormulaText;

/* Such as "5^(13-11)-1". */
FormulaText formula_text(const Formula *formula);

/* As solution_working, for a formula of these cards. The caller frees it. NULL without memory. */
char *formula_working(const Formula *formula, const Cards *cards, const char *separator);

#endif
