/*
 * The tables hand24_solve, hand24_targets, hand24_hands and hand24_solutions. Each is a row of data
 * and three functions, which virtual_table.h turns into a table for SQLite.
 */
#ifndef SQLITE_TABLES_H
#define SQLITE_TABLES_H

#include "sqlite/session.h"

/* Returns an SQLite result code. */
int register_tables(sqlite3 *db, Session *session);

#endif
