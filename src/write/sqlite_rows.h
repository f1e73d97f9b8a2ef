/*
 * Fills a new SQLite file, of one plain table, from the TSV that a sink is given. So any number of
 * threads can make the rows as they make any others. No cell may hold a tab or a quote.
 */
#ifndef WRITE_SQLITE_ROWS_H
#define WRITE_SQLITE_ROWS_H

#include "store/connection.h"
#include "write/sink.h"

/* Starts as all zeros but for the name. */
typedef struct {
    const char *name; /* of the file, for messages */
    Sink *sink;
    const char *const *types;
    sqlite3 *db;
    sqlite3_stmt *insert;
    bool is_past_header;
    char *line; /* what has come of an unfinished one */
    size_t length;
    size_t capacity;
    int code; /* of the first failure */
} SqliteRows;

/*
 * `path` is an empty file. The types are TEXT, INTEGER or REAL. Call sqlite_rows_end even if it
 * fails.
 */
Status sqlite_rows_begin(SqliteRows *rows, Sink *sink, const char *path, const char *table,
                         const char *const *names, const char *const *types, size_t count,
                         Error *error);

/* Completes the file unless `status` is a failure, and gives the sink back. */
Status sqlite_rows_end(SqliteRows *rows, Status status, Error *error);

#endif
