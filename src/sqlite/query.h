/*
 * Runs SQL that came from the user. It can read, and do nothing else. Tables of ours stand in for
 * the five views of the database, so that their rows are checked, or solved live.
 */
#ifndef SQLITE_QUERY_H
#define SQLITE_QUERY_H

#include "sqlite/session.h"

/* The caller sets the host but for its `sql`, and the rest start as zeros. */
typedef struct {
    Host host;
    Session *session;
    sqlite3 *db;
    sqlite3_stmt *statement; /* read the current row from this */
    Status file_status;      /* why the connection does without the database */
    Error file_error;
    bool reads_file, reads_private_table;
} Query;

/* Close it even if this fails. */
Status query_open(Query *query, Error *error);
void query_close(Query *query);

/* One statement. A fault in the SQL is HAND24_BAD_INPUT. */
Status query_prepare(Query *query, const char *sql, Error *error);

/* A parameter that nobody binds would be NULL without a word. `known` ends with NULL. */
Status query_refuse_unknown_parameters(const Query *query, const char *const *known, Error *error);

Status query_step(Query *query, bool *has_row, Error *error);

#endif
