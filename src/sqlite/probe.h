/* Queries that ask the other side of a link for its values. They are cut from the statement. */
#ifndef SQLITE_PROBE_H
#define SQLITE_PROBE_H

#include "sqlite/mentions.h"

/* Set those before `status`. */
typedef struct {
    sqlite3 *db;
    const SqlText *text;
    const Link *link;
    bool is_guest; /* on a client's connection, whose own functions may do more than give a value */
    bool may_read_ours; /* or else it leaves out conditions with subqueries, which might */
    Error *error;
    Status status;
    enum { TRIES_ROWS, TRIES_NO_TABLE, TRIES_TABLES, HAS_ENDED } stage;
    size_t select, table; /* the latest tried */
    bool is_settled;      /* it has found the other side, if only in the key's own table */
} Probe;

/*
 * The next query to run and finalize, or NULL. Its column `link->place` has the values. For
 * LINK_FILTERS, that says whether the condition holds for the value that is bound to PROBED.
 */
sqlite3_stmt *probe_next(Probe *probe);
#define PROBED ":hand24_probed"

#endif
