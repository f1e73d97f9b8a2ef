/* Runs SQL that came from the user. It can read the database, and do nothing else. */
#ifndef SQLITE_QUERY_H
#define SQLITE_QUERY_H

#include "store/connection.h"

typedef struct {
    const char *path;
    int format;
    sqlite3 *db;
    sqlite3_stmt *statement; /* read the current row from this */
} Query;

/* With the extension built in; a NULL path has just that. Close it even if this fails. */
Status query_open(Query *query, const char *path, bool for_analysis, Error *error);
void query_close(Query *query);

/* One statement, which takes the place of the last. A fault in the SQL is HAND24_BAD_INPUT. */
Status query_prepare(Query *query, const char *sql, Error *error);

/* A parameter that nobody binds would be NULL without a word. `known` ends with NULL. */
Status query_refuse_unknown_parameters(const Query *query, const char *const *known, Error *error);

/* False if the statement has no such parameter. */
bool query_bind_text(Query *query, const char *parameter, const char *text);
bool query_bind_integer(Query *query, const char *parameter, int64_t value);

Status query_step(Query *query, bool *has_row, Error *error);

/* Calls `tick` now and then while the query runs; or with NULL, no longer. */
void query_watch(Query *query, int (*tick)(void *context), void *context);

#endif
