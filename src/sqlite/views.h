/* The views that the user has added to a database. */
#ifndef SQLITE_VIEWS_H
#define SQLITE_VIEWS_H

#include "store/host_api.h"

/*
 * A view in the file would read the file's `hands`, and a temporary copy of it reads ours. Returns
 * an SQLite result code.
 */
int views_copy(sqlite3 *db);

/*
 * The statement's text with the values of its parameters, inside a WITH that has each view which it
 * reads. Free it with sqlite3_free. It is NULL when memory runs out.
 */
char *views_spell_out(sqlite3_stmt *statement);

#endif
