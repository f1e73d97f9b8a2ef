/*
 * Turns a TableKind into a virtual table for SQLite. This is what all our tables have in common:
 * telling the query planner which columns they can be given, and the life of a cursor.
 */
#ifndef SQLITE_VIRTUAL_TABLE_H
#define SQLITE_VIRTUAL_TABLE_H

#include "sqlite/table_kind.h"

/* Returns an SQLite result code. */
int register_table(Module module);

#endif
