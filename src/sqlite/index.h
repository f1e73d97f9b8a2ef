/*
 * SQLite builds no index on a virtual table, so a join on a column such as `core` would go through
 * the whole table for each row. After a few such passes, this notes which puzzles have which
 * values.
 */
#ifndef SQLITE_INDEX_H
#define SQLITE_INDEX_H

#include "sqlite/sweep.h"

/* Of what a cursor is to match. Values that SQL could find equal have the same. */
Status index_hash(sqlite3_value *value, uint64_t *hash, Error *error);

/*
 * Plans a route through the table's cover, which passes over puzzles that cannot match. SQLite
 * still tests each row.
 */
Status index_plan(const Cursor *cursor, Sweep *sweep, Error *error);

#endif
