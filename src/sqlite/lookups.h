/*
 * Values that reach a table while the query runs: from a join, a subquery, a parameter or a view.
 * The statement's text did not show them, so they are held against the cover one by one.
 */
#ifndef SQLITE_LOOKUPS_H
#define SQLITE_LOOKUPS_H

#include "sqlite/table_kind.h"

/* Before a cursor starts: sets its `highest`, which is the cover's unless a constant was hidden. */
Status settle_highest(Cursor *cursor, Error *error);

/* After it has found no row: fails if that may only be because the value is not covered. */
Status refuse_uncovered(const Cursor *cursor, Error *error);

#endif
