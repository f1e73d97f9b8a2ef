/*
 * Reads numbers that stand in prose, one or several in a row. The words before them say how much
 * they claim: `left: 4 6 12` names all that is in hand, but "using 4 and 8" names something else.
 */
#ifndef CHECK_STEPS_NUMBER_LIST_H
#define CHECK_STEPS_NUMBER_LIST_H

#include "check/steps/term.h"

/* The words that have come since the clause began, or since its last numbers. */
typedef struct {
    unsigned roles;
    const Token *last; /* that says anything; or NULL */
    const Token *last_word;
    bool is_about_others;
    bool in_brackets;  /* as in `(left 4 6)` */
    bool follows_step; /* it is in the sentence of one, with no other numbers between */
} Lead;

void lead_add(Lead *lead, const Token *token);

typedef enum {
    LIST_NONE,  /* they are only numbers */
    LIST_WHOLE, /* all that is in hand */
    LIST_LOOSE  /* in running prose, where people may leave out what they have just made */
} ListKind;

typedef struct {
    ListKind kind;
    Text text;
    size_t count; /* goes on past the array */
    Amount items[MAX_NUMBERS];
    bool has_false_item; /* such as `(2*3)=7` */
    Text unknown;        /* the first item that has not come up; or NULL text */
} NumberList;

/* The token after the list that starts with `first`; or NULL if none does. */
const Token *list_read(Reader *reader, const Token *first, const Lead *lead, bool rounded,
                       NumberList *list);

#endif
