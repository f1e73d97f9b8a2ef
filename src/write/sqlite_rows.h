/* Writes rows to a new SQLite file with one plain table, as rows.h does to text. */
#ifndef WRITE_SQLITE_ROWS_H
#define WRITE_SQLITE_ROWS_H

#include "store/connection.h"
#include "write/rows.h"

/* Starts as all zeros but for the name. */
typedef struct {
    const char *name; /* of the file, for messages */
    sqlite3 *db;
    sqlite3_stmt *insert;
    size_t count; /* of columns */
} SqliteRows;

/* `path` is an empty file. Call sqlite_rows_free even if it fails. */
Status sqlite_rows_begin(SqliteRows *rows, const char *path, const char *table,
                         const char *const *names, const char *const *types, size_t count,
                         Error *error);

/* As rows_write and rows_write_each_solution. */
Status sqlite_rows_write(SqliteRows *rows, const Value *values, Error *error);
Status sqlite_rows_write_each_solution(SqliteRows *rows, const Value *values, size_t seq_at,
                                       const Result *result, Error *error);

Status sqlite_rows_finish(SqliteRows *rows, Error *error);
void sqlite_rows_free(SqliteRows *rows);

#endif
