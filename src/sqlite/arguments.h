/* How the functions and tables read their arguments. */
#ifndef SQLITE_ARGUMENTS_H
#define SQLITE_ARGUMENTS_H

#include "solve/find/find.h"
#include "sqlite/session.h"

/* An argument that was not given is a NULL pointer. Its text is NULL, and it has its default. */
Status argument_text(sqlite3_value *value, Text *text, Error *error);
Status read_question_arguments(sqlite3_value *hand, sqlite3_value *rules, sqlite3_value *target,
                               unsigned flags, Question *question, Error *error);

/* The arguments are a hand, rules and a target. */
Status read_puzzle_arguments(sqlite3_value *const arguments[3], Puzzle *puzzle, Error *error);

/* The same three, which it answers as `hand24 find` does, unless the query is interrupted. */
Status find_for_arguments(Session *session, sqlite3_value *const arguments[3], FindResult *found,
                          Error *error);

bool any_is_null(sqlite3_value *const *values, int count);

#endif
