/*
 * The SQLite extension: the functions and tables that docs/sql.md lists. SQLite loads it as a file,
 * and `hand24 sql` has it built in.
 */
#ifndef SQLITE_EXTENSION_H
#define SQLITE_EXTENSION_H

#include "store/host_api.h"

/* Adds the functions and tables to a connection. Returns an SQLite result code. */
int hand24_sql_register(sqlite3 *db);

#endif
