/*
 * Values that a statement's text does not show: those of a join, a subquery, a parameter or a view.
 * They are held against the cover one by one, as the plan hands them to the table. If it does not,
 * the table fetches them, so that the plan cannot turn an error into a false zero.
 */
#ifndef SQLITE_LOOKUPS_H
#define SQLITE_LOOKUPS_H

#include "sqlite/table_kind.h"

/* Before a cursor starts. It also sets `highest`, which is the cover's unless a constant was
 * hidden. */
Status lookups_before(Cursor *cursor, Error *error);

/* After it has found no row: fails if that may only be because a value is not covered. */
Status lookups_after_none(const Cursor *cursor, Error *error);

#endif
