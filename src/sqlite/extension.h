/*
 * The SQLite extension: the functions and tables that docs/sql.md lists. SQLite loads it as a file,
 * and `hand24 sql` has it built in.
 */
#ifndef SQLITE_EXTENSION_H
#define SQLITE_EXTENSION_H

#include "sqlite/session.h"

/* Adds the functions and tables to the session's connection. Returns an SQLite result code. */
int extension_register(Session *session);

#endif
