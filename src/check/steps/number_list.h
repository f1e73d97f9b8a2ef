/*
 * Reads the rest of a step's sentence, for a list of the numbers that are left. The words before a
 * list say how much it claims: `left: 4 6 12` names all that is in hand, but "using 4 and 8" names
 * something else.
 */
#ifndef CHECK_STEPS_NUMBER_LIST_H
#define CHECK_STEPS_NUMBER_LIST_H

#include "check/steps/term.h"

typedef enum {
    LIST_NONE,
    LIST_WHOLE, /* all that is in hand */
    LIST_LOOSE  /* in running prose, where people may leave out what they have just made */
} ListKind;

typedef struct {
    Text text;
    size_t count; /* goes on past the array */
    Amount items[MAX_NUMBERS];
    bool has_false_item; /* such as `(2*3)=7` */
    bool is_strained;    /* it was not read in the likeliest way, so it gets no other allowance */
} NumberList;

typedef struct {
    ListKind kind;
    NumberList left;
    NumberList other; /* the first list that may or may not say what is left */
    Text stray;       /* the first number on its own, which may be the step's value; or NULL text */
    Amount stray_amount;
    Text denial; /* a word such as "not" in the step's own clause; or NULL text */
    size_t start;
    size_t end; /* of the list of what is left, or else the start */
} Sequel;

static inline void sequel_clear(Sequel *sequel) {
    sequel->kind = LIST_NONE;
    sequel->other.count = sequel->start = 0;
    sequel->stray.bytes = sequel->denial.bytes = NULL;
}

/* Into one that has been cleared. */
void sequel_read(Script *script, size_t at, bool rounded, Sequel *sequel);

#endif
