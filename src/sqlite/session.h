/* What the functions and tables of one connection share, and how they read their arguments. */
#ifndef SQLITE_SESSION_H
#define SQLITE_SESSION_H

#include "engine/engine.h"
#include "solve/find/find.h"
#include "store/host_api.h"

typedef struct {
    Engine *engine;
    int users;
} Session;

/* For each registration, and as its destructor. */
Session *session_share(Session *session);
void session_release(void *shared);

/* An argument that was not given is a NULL pointer. Its text is NULL, and it has its default. */
Status argument_text(sqlite3_value *value, Text *text, Error *error);
Status read_question_arguments(sqlite3_value *hand, sqlite3_value *rules, sqlite3_value *target,
                               unsigned flags, Question *question, Error *error);

/* The arguments are a hand, rules and a target. */
Status read_puzzle_arguments(sqlite3_value *const arguments[3], Puzzle *puzzle, Error *error);

/* The same three, which it answers as `hand24 find` does. */
Status find_for_arguments(sqlite3_value *const arguments[3], Question *question, FindResult *found,
                          Error *error);

bool any_is_null(sqlite3_value *const *values, int count);

#endif
