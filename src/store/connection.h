/* Opening SQLite files, and small helpers around its API. */
#ifndef STORE_CONNECTION_H
#define STORE_CONNECTION_H

#include "base/error.h"
#include "base/text.h"

#include <sqlite3.h>

/* For programs, before any other use of SQLite. A library must leave such settings to its host. */
void sqlite_configure_process(void);

/* Opens a hand24 database of a format that this version reads. `*db` is NULL on failure. */
Status connection_open_published(const char *path, sqlite3 **db, int *format, Error *error);

/*
 * Opens an empty file that nobody else will see before it is whole, so it needs no journal and no
 * locks. Returns an SQLite result code; close `*db` either way.
 */
int connection_open_scratch(const char *path, sqlite3 **db);

/* True for a hand24 database of any format, even a damaged one. */
bool file_claims_to_be_hand24(const char *path);

/*
 * Why reading went wrong, going by the connection's last call: no memory, an I/O failure, or else
 * damage. `damage` describes that, or is NULL for SQLite's words. Nothing else calls a file damaged
 * after a call that failed.
 */
Status connection_read_error(sqlite3 *db, const char *path, const char *damage, Error *error);

/* Why writing `path` failed with this SQLite result code. */
Status connection_write_error(sqlite3 *db, int code, const char *path, Error *error);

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
