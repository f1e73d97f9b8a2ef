/* SQLite's API: called directly when built in, and through the host's table when loaded. */
#ifndef SQLITE_HOST_H
#define SQLITE_HOST_H

#ifndef HAND24_LOADABLE
#define SQLITE_CORE
#endif
#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3

/* Adds the functions and tables to a connection. Returns an SQLite result code. */
int hand24_sql_register(sqlite3 *db);

#endif
