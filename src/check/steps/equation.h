/*
 * Reads one step on from its first term: any relations and further terms, whatever clings to its
 * end, and the rest of its sentence (number_list.h).
 */
#ifndef CHECK_STEPS_EQUATION_H
#define CHECK_STEPS_EQUATION_H

#include "check/steps/number_list.h"

enum { MAX_STATED = MAX_NUMBERS + 28 };

/* How surely some arithmetic is meant as a step. */
typedef enum {
    FORM_NUMBER,     /* `24`, in passing */
    FORM_COMPARISON, /* `20 < 24`; or a step that is asked and turned down */
    FORM_ITEM,       /* `(2*3)=6`, in a list that follows no step */
    FORM_MENTION,    /* `6*4` */
    FORM_WORDED,     /* `6*4 is 24` */
    FORM_EQUATION    /* `6*4 = 24`; and whatever has a sign of relation but cannot be read */
} Form;

/* What follows one relation. */
typedef struct {
    Relation relation;
    Token sign;
    Text text;
    Amount amount;
} Stated;

typedef struct {
    Form form;
    Term term; /* the arithmetic; or whichever term has a fault, which its expression then holds */
    size_t stated_count;
    Stated stated[MAX_STATED];
    bool is_doubted; /* a comparison that is asked or denied: "20 = 24? No." */
    Sequel sequel;
} WrittenStep;

/* `step->term` has been read. Returns where the step ends. `is_item` if it stands in a list. */
size_t equation_read(Script *script, bool is_item, bool rounded, WrittenStep *step);

/* Clears all but the term. */
void step_begin(WrittenStep *step, Form form);

/* Makes it a step that cannot be read. */
void step_spoil(WrittenStep *step, Cause cause, const Token *place);

/* If it stood right against a number, as in `24k` or `²6`. */
bool could_change_number(const Script *script, const Atom *atom);

#endif
