/* Finds the steps in written working. It knows their form, and nothing of the game. */
#ifndef CHECK_WRITTEN_H
#define CHECK_WRITTEN_H

#include "check/evaluate.h"

/* What follows an `=`. */
typedef struct {
    Text text; /* NULL if there is none */
    bool has_value;
    Exact value;
} Stated;

typedef struct {
    Expression expression; /* or the stated value that has a fault of syntax */
    Text text;             /* of the expression */
    Stated stated[2];      /* the first, and the first that differs from it */
    Text left;             /* the list of numbers; NULL if there is none */
    Cards listed;          /* the same, sorted; none if it cannot be read */
} WrittenStep;

/* Starts as all zeros but for the lexer, which is at the start of the text. */
typedef struct {
    Lexer lexer;
    size_t piece_end;
    size_t found;
    bool has_equals;
} StepReader;

/* False after the last step. All calls together take linear time. */
bool step_reader_next(StepReader *reader, WrittenStep *step);

/* The value of a number in `text`. False if it is too large. */
bool token_exact(Text text, const Token *token, Exact *value);

/* True when more arithmetic follows an equation. */
bool looks_like_working(Text answer);

#endif
