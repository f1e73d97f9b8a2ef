/* Finds the keys in a statement, under any name, and which of our tables each belongs to. */
#ifndef SQLITE_KEY_COLUMNS_H
#define SQLITE_KEY_COLUMNS_H

#include "sqlite/mentions.h"

/* `db` works the constants out. They point into `sql`. Free them even if this fails. */
Status mentions_read(sqlite3 *db, const char *sql, Mentions *mentions, Error *error);

#endif
