/* Finds what a statement compares each key with, as mentions if that is constant, else as links. */
#ifndef SQLITE_COMPARISONS_H
#define SQLITE_COMPARISONS_H

#include "sqlite/mentions.h"

/* Adds them to mentions that have been started. `db` works the constants out. */
Status comparisons_read(sqlite3 *db, Mentions *mentions, Error *error);

#endif
