/* Small helpers around the statements of SQLite's API. */
#ifndef STORE_STATEMENT_H
#define STORE_STATEMENT_H

#include "base/text.h"
#include "store/host_api.h"

/* For a query with one integer as its answer. Returns an SQLite result code. */
int query_integer(sqlite3 *db, const char *sql, int64_t *value);

/* Runs SQL made by sqlite3_mprintf. Returns an SQLite result code. */
int execute_format(sqlite3 *db, const char *format, ...);

/* Runs a statement that returns no rows, and readies it for the next use. */
static inline int statement_run(sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return sqlite3_reset(statement);
}

static inline Text column_bytes(sqlite3_stmt *row, int column) {
    const char *bytes = sqlite3_column_blob(row, column);
    return bytes ? (Text){bytes, (size_t)sqlite3_column_bytes(row, column)} : text_of("");
}

#endif
