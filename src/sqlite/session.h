/* What the functions and tables of one connection share, and how they read their arguments. */
#ifndef SQLITE_SESSION_H
#define SQLITE_SESSION_H

#include "engine/engine.h"
#include "store/host_api.h"

typedef struct {
    Engine *engine;
    int users;
} Session;

/* For each registration, and as its destructor. */
Session *session_share(Session *session);
void session_release(void *shared);

/* An argument that was not given is a NULL pointer, and has its default. */
Status read_hand_argument(sqlite3_value *hand, unsigned flags, Cards *cards, Error *error);
Status read_game_arguments(sqlite3_value *rules, sqlite3_value *target, unsigned flags,
                           Question *question, Error *error);
Status read_puzzle_arguments(sqlite3_value *const arguments[3], Puzzle *puzzle, Error *error);
Status argument_text(sqlite3_value *value, Text *text, Error *error);

bool any_is_null(sqlite3_value *const *values, int count);

int register_functions(sqlite3 *db, Session *session);
int register_tables(sqlite3 *db, Session *session);

/* Adds the functions and tables to a connection. Returns an SQLite result code. */
int hand24_sql_register(sqlite3 *db);

#endif
