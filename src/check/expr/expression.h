/*
 * Parses an answer's expression, in one pass and in fixed memory. The result is its numbers, and
 * its operators in postfix order, which evaluate.h works out.
 */
#ifndef CHECK_EXPR_EXPRESSION_H
#define CHECK_EXPR_EXPRESSION_H

#include "check/text/token.h"
#include "check/verdict/cause.h"
#include "core/cards.h"
#include "core/rules.h"

enum { MAX_BRACKET_DEPTH = 256 };
enum { MARK_NUMBER = OP_JOIN + 1, MARK_NEGATE };

/* Each mark is an Operator, or takes the next number, or negates. The count goes on past them. */
typedef struct {
    size_t count;
    uint8_t marks[6 * MAX_NUMBERS];
} Postfix;

typedef struct {
    Token numbers[MAX_NUMBERS];
    size_t number_count;          /* goes on past the array */
    uint8_t joiners[MAX_NUMBERS]; /* the operator that is written after each number */
    unsigned operators;           /* a bit for each that appears */
    Postfix postfix;
    bool has_brackets;
    Token banned; /* the first thing that is no part of the game, if `banned.banned` */
    Token sign;   /* the first unary plus or minus, if `sign.banned` */
    Cause fault;  /* why it is not an expression */
    Token fault_at;
} Expression;

/* Parses from `first` up to `end`. Returns the `=` at which it stopped before that, or NULL. */
const Token *expression_parse(Text text, const Token *first, const Token *end, Rules rules,
                              Expression *expression);

/* Whether it takes a root or a factorial, and so can be a step with just one number. */
static inline bool expression_has_unary(const Expression *expression) {
    return expression->operators & (1U << OP_ROOT | 1U << OP_FACTORIAL);
}

/*
 * The value of a number that is written in digits with no leading zero, and so could be cards that
 * are joined; else -1.
 */
int64_t joined_digits(Text text, const Token *number);

#endif
