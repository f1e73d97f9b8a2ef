/*
 * Reads numbers that stand in prose, one or several in a row. The words before them say how much
 * they claim: `left: 4 6 12` names all that is in hand, but "using 4 and 8" names something else.
 */
#ifndef CHECK_STEPS_NUMBER_LIST_H
#define CHECK_STEPS_NUMBER_LIST_H

#include "check/steps/term.h"

typedef enum {
    LIST_NONE,  /* they are only numbers */
    LIST_WHOLE, /* all that is in hand */
    LIST_LOOSE, /* the same, but it may leave out what has just been made */
    LIST_PART   /* some of it, as in "I have 4 and 8" */
} ListKind;

typedef struct {
    ListKind kind;
    bool may_be_hand; /* it does not say "left", and so may name the hand again */
    Text text;
    size_t count; /* goes on past the array */
    Amount items[MAX_NUMBERS];
    bool has_false_item; /* such as `(2*3)=7` */
    Text unknown;        /* the first item that has not come up; or NULL text */
} NumberList;

/* The token after the list that starts with `first`; or NULL if none does. */
const Token *list_read(Reader *reader, const Token *first, bool rounded, NumberList *list);

#endif
