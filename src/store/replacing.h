/* Looks into a file that is about to be replaced, so that nobody's tables are lost with it. */
#ifndef STORE_REPLACING_H
#define STORE_REPLACING_H

#include "base/error.h"

/* The tables and views that the command itself writes. All zeros for none. */
typedef struct {
    bool (*is_own)(const void *context, const char *name, const char *sql);
    const void *context;
    bool replaces_damaged; /* a file whose tables are past reading */
} OwnTables;

/*
 * Fails with HAND24_BAD_INPUT, and names --force, if `path` is an SQLite file with any other table
 * or view. A command that has tables of its own also spares a file that is not SQLite at all.
 */
Status check_replaceable(const char *path, OwnTables own, Error *error);

#endif
