/*
 * Parses an answer's expression, in one pass and in fixed memory. The result is its numbers, and
 * its operators in postfix order, which evaluate.h works out.
 */
#ifndef CHECK_EXPRESSION_H
#define CHECK_EXPRESSION_H

#include "check/cause.h"
#include "check/lexer.h"
#include "core/cards.h"

enum { MAX_BRACKET_DEPTH = 256 };
enum { MARK_NUMBER = OPERATOR_COUNT, MARK_NEGATE };

/* Each mark is an Operator, or takes the next number, or negates. The count goes on past them. */
typedef struct {
    size_t count;
    uint8_t marks[4 * MAX_NUMBERS];
} Postfix;

typedef struct {
    Token numbers[MAX_NUMBERS];
    size_t number_count;          /* goes on past the array */
    uint8_t joiners[MAX_NUMBERS]; /* the operator that is written after each number */
    unsigned operators;           /* a bit for each that appears */
    Postfix postfix;
    bool has_brackets;
    bool ends_in_equals;
    Token banned; /* the first thing that no game allows, if `banned.banned` */
    Token sign;   /* the first unary plus or minus, if `sign.banned` */
    Cause fault;  /* why it is not an expression */
    Token fault_at;
} Expression;

/* Parses from the lexer's place up to the end or the first `=`, and leaves the lexer past that. */
void expression_parse(Lexer *lexer, Expression *expression);

#endif
