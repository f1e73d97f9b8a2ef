/*
 * Finds where a stretch of arithmetic in working ends, and parses it. What ends it depends on what
 * it is for: in `4+8=12 (6-4)*12=24` the value 12 ends at the space, though `12 (6-4)` could be a
 * product.
 */
#ifndef CHECK_STEPS_TERM_H
#define CHECK_STEPS_TERM_H

#include "check/steps/reader.h"

typedef enum {
    TERM_FIRST,    /* of a step */
    TERM_GOING_ON, /* the same, but it starts with an operator, which applies to the last value */
    TERM_VALUE,    /* after a relation */
    TERM_ITEM      /* of a list */
} TermRole;

typedef struct {
    size_t start; /* in bytes */
    size_t end;
    bool goes_on;
    bool is_wrapped; /* it is all in one pair of brackets */
    Expression expression;
} Term;

/*
 * False if none starts at `at`. That includes an opening bracket that holds more than the term, as
 * in `(6*4=24)` or `[4, 6]`. A term with a fault of syntax is a term.
 */
bool term_read(Script *script, size_t at, TermRole role, Term *term);

static inline bool term_is_faulty(const Term *term) {
    return term->expression.fault || term->expression.banned.banned;
}

/* One number, with any sign and brackets. */
static inline bool term_is_number(const Term *term) {
    return term->expression.number_count == 1 && !expression_has_unary(&term->expression);
}

/* The same, or a fraction such as `-8/3`. */
bool term_is_value(const Term *term);

static inline Text term_text(const Script *script, const Term *term) {
    return text_slice(script->scanner.text, term->start, term->end);
}

/* Of one of its numbers, and of all of it. */
Amount term_number(const Script *script, const Term *term, size_t index);
Amount term_amount(const Script *script, const Term *term);

/* Where the words in brackets end that start at `at`, as in `12 (from step 1) * 2`; else `at`. */
size_t skip_aside(Script *script, size_t at);

#endif
