/*
 * Runs SQL that came from the user. It can read, and do nothing else. Tables of ours stand in for
 * the five views of the database, so that their rows are checked, or solved live.
 */
#ifndef SQLITE_QUERY_H
#define SQLITE_QUERY_H

#include "sqlite/session.h"

/* The caller sets the host and `verify`, and the rest start as zeros. */
typedef struct {
    Host host;
    /* Checks the whole database, for a query that reads its private tables. */
    Status (*verify)(const char *path, Error *error);

    Session *session;
    sqlite3 *db;
    sqlite3_stmt *statement; /* read the current row from this */
    Status file_status;      /* why the connection does without the database */
    Error file_error;
    /* What the statement reads. */
    bool reads_file, reads_private_tables;
    unsigned covered_keys; /* a bit for each Key that the host's cover bears on */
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
