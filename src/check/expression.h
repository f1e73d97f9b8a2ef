/* An answer's expression: parsed in one pass and fixed memory, then worked out exactly. */
#ifndef CHECK_EXPRESSION_H
#define CHECK_EXPRESSION_H

#include "check/lexer.h"
#include "core/step.h"

enum { MAX_NUMBERS = 16, MAX_BRACKET_DEPTH = 256, NUMBER_MARK = OPERATOR_COUNT };

/* The counts go on past the arrays, which then hold only the start of the expression. */
typedef struct {
    Token numbers[MAX_NUMBERS];
    size_t number_count;
    uint8_t postfix[2 * MAX_NUMBERS]; /* an Operator, or NUMBER_MARK for the next number */
    size_t postfix_count;
    bool has_brackets;
    bool ends_in_equals;
    Token banned;      /* the first thing that the game does not allow, if `banned.banned` */
    const char *fault; /* why it is not an expression, or NULL */
    Token fault_at;
} Expression;

/* Parses from the lexer's place up to the end or the first `=`, and leaves the lexer past that. */
void expression_parse(Lexer *lexer, Expression *expression);

typedef enum { WORKED_OUT, STOPPED_BY_ZERO, STOPPED_BY_REMAINDER } Outcome;

/* If the work stopped, the last step is the division that could not be done. */
typedef struct {
    Outcome outcome;
    Step steps[MAX_CARDS - 1];
    int step_count;
    bool had_remainder; /* in some division */
} Working;

/* The expression has no fault, nothing banned, and the cards of one hand as its numbers. */
void expression_work_out(const Expression *expression, Rules rules, Working *working);

static inline const Step *working_last_step(const Working *working) {
    return &working->steps[working->step_count - 1];
}

#endif
