/* Writes the tables behind the views `reach` and `targets`. */
#ifndef STORE_TARGETS_WRITER_H
#define STORE_TARGETS_WRITER_H

#include "solve/reach_set.h"

#include <sqlite3.h>

/* Sorts the hands by their keys' text. Returns an SQLite result code. */
int insert_reach_set(sqlite3 *db, int64_t id, ReachSet *set);

#endif
