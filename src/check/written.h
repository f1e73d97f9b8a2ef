/*
 * Finds the steps in working, by the grammar in docs/steps.md. It knows their form, and nothing of
 * the game. A step is a term (term.h), then any relations and further terms, and then the rest of
 * its sentence (sequel.h). Between steps there is numbering and prose.
 */
#ifndef CHECK_WRITTEN_H
#define CHECK_WRITTEN_H

#include "check/sequel.h"

enum { MAX_STATED = MAX_NUMBERS + 28 };

/* How surely some arithmetic is meant as a step. */
typedef enum {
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

/* A place in the text, and what has led up to it. Starts as all zeros. */
typedef struct {
    size_t at;
    enum { CLAUSE_EMPTY, CLAUSE_OF_WORDS, CLAUSE_WITH_NUMBER, CLAUSE_AFTER_STEP } clause;
    bool after_left; /* the last word was one such as "left" */
    bool in_list;
    Token clinging; /* what came last, if it could be part of a step that starts at its end */
} Cursor;

typedef enum { FOUND_STEP, FOUND_PROSE, FOUND_END } Finding;

/* Reads on through the next step, or else to the end of the sentence. */
Finding step_read(Script *script, Cursor *cursor, bool rounded, WrittenStep *step);

/* How many steps of at least this form follow, counting up to `most`. `scratch` is overwritten. */
size_t steps_ahead(Script *script, Cursor cursor, Form form, size_t most, WrittenStep *scratch);

/* True when more arithmetic follows an equation. */
bool looks_like_working(Text answer);

#endif
