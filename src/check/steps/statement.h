/*
 * The grammar of working, which knows nothing of the game. Each part has a module of its name.
 *
 *   working   = { statement }
 *   statement = [ numbering ] prose [ equation prose ] [ list ]
 *   equation  = ( term | operator term | sentence ) { ( relation | link ) term }
 *   prose     = { word | mark | number }
 *
 * A statement ends with its sentence or its list, or where the next one's arithmetic starts.
 */
#ifndef CHECK_STEPS_STATEMENT_H
#define CHECK_STEPS_STATEMENT_H

#include "check/steps/equation.h"
#include "check/steps/number_list.h"

/* Each place is NULL text where there is no such thing. */
typedef struct {
    Equation equation;
    NumberList list;
    Text text;         /* of both */
    const Token *end;  /* of the equation */
    bool is_announced; /* the equation is given as the answer */
    Text stray;        /* a number in the prose that is not accounted for */
    Text unknown;      /* one in the equation, unless that proves to be a step */
    Text doubt;        /* after arithmetic with no value: another number, or a word such as "not" */
    Text other_answer; /* a number that is given as the answer, and is not the target */
} Statement;

/* False at the end, and once the effort is spent. A statement that says nothing is passed over. */
bool statement_read(Reader *reader, bool rounded, Statement *statement);

/* The same where the first term, which starts at `reader->at`, is already in the statement. */
void statement_read_rest(Reader *reader, bool rounded, Statement *statement);

/* Whether more arithmetic follows an equation. */
bool looks_like_working(const Tokens *tokens);

#endif
