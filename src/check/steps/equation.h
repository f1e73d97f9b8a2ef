/* Reads on from a first term: any relations and values, and whatever clings to the last of them. */
#ifndef CHECK_STEPS_EQUATION_H
#define CHECK_STEPS_EQUATION_H

#include "check/steps/term.h"

enum { MAX_STATED = MAX_NUMBERS + 28 };

/* How surely some arithmetic is meant as a step. */
typedef enum {
    FORM_NONE,       /* there is none */
    FORM_COMPARISON, /* `20 < 24`; or a step that is asked and turned down */
    FORM_MENTION,    /* `6*4` */
    FORM_WORDED,     /* `6*4 is 24` */
    FORM_EQUATION    /* `6*4 = 24`; and whatever has a sign of relation but cannot be read */
} Form;

/* What follows one relation. */
typedef struct {
    Relation relation;
    const Token *sign;
    Text text;
    Amount amount;
} Stated;

typedef struct {
    Form form;
    Term term; /* the arithmetic; or whichever term has a fault, which its expression then holds */
    size_t stated_count;
    Stated stated[MAX_STATED];
    bool is_doubted; /* a comparison that is asked or denied: "20 = 24? No." */
} Equation;

/* `equation->term` has been read. Returns the token after the equation. */
const Token *equation_read(Reader *reader, Equation *equation);

/* Whether its first value is true of its numbers as they are written, perhaps with rounding. */
bool equation_seems_true(const Equation *equation);

/* Makes it one that cannot be read. */
void equation_spoil(Equation *equation, Cause cause, const Token *place);

/* If it stood right against a number, as in `24k` or `²6`. */
bool could_change_number(const Token *token);

#endif
