/*
 * Says when a cursor's values are checked that the statement's text does not show: those of a join,
 * a subquery or a view.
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
