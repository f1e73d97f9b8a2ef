/*
 * Finds the steps in working, by the grammar in docs/steps.md. It passes over prose and numbering
 * until a step starts, which equation.h then reads. It knows their form, and nothing of the game.
 */
#ifndef CHECK_STEPS_STATEMENT_H
#define CHECK_STEPS_STATEMENT_H

#include "check/steps/equation.h"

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
