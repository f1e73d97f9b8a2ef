/* Finds where a stretch of arithmetic in working ends, and parses it. */
#ifndef CHECK_STEPS_TERM_H
#define CHECK_STEPS_TERM_H

#include "check/steps/reader.h"

typedef enum {
    TERM_FIRST,    /* of a step */
    TERM_GOING_ON, /* the same, but it starts with an operator, which applies to the last value */
    TERM_VALUE,    /* after a relation */
    TERM_ITEM      /* of a list, where a space may part it from the next */
} TermRole;

typedef struct {
    const Token *first;
    const Token *end;
    bool goes_on;
    bool is_wrapped; /* it is all in one pair of brackets */
    Amount amount;   /* as it is written, whatever is in hand */
    Expression expression;
} Term;

/*
 * False if none starts with `first`. That includes an opening bracket that holds more than the
 * term, as in `(6*4=24)` or `[4, 6]`. A term with a fault of syntax is a term. It ends before
 * `limit`, if that is given.
 */
bool term_read(Reader *reader, const Token *first, TermRole role, const Token *limit, Term *term);

/* Parses tokens that have been put together for a term, and works out its amount. */
void term_parse(const Reader *reader, const Token *tokens, size_t count, Term *term);

static inline bool term_is_faulty(const Term *term) {
    return term->expression.fault || term->expression.banned.banned;
}

/* One number, with any sign and brackets. */
static inline bool term_is_number(const Term *term) {
    return term->expression.number_count == 1 && !expression_has_unary(&term->expression);
}

/* The same, or a fraction such as `-8/3`. */
bool term_is_value(const Term *term);

static inline Text term_text(const Reader *reader, const Term *term) {
    return tokens_text(reader->text, term->first, term->end);
}

Amount term_number(const Reader *reader, const Term *term, size_t index);

/* The token after the words in brackets that start here, as in `12 (from step 1) * 2`; else `at`.
 */
const Token *skip_aside(const Reader *reader, const Token *at);

#endif
