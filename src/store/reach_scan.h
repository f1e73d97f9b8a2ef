/*
 * Goes through the hands of the view `reach`, with their targets unpacked. It checks no checksum.
 */
#ifndef STORE_REACH_SCAN_H
#define STORE_REACH_SCAN_H

#include "store/host_api.h"
#include "store/packing.h"

enum { REACH_RULES, REACH_SIZE, REACH_HAND, REACH_FILTERS };

/* Starts as all zeros. */
typedef struct {
    sqlite3_stmt *hands; /* its first columns are those of the filters */
    char *sql;
    int64_t set_id;
    const char *rules; /* these last until the next hand */
    const char *hand;
    int size;
    uint64_t targets[TARGET_WORDS(STORED_TARGETS)];
} ReachScan;

/* These return an SQLite result code: SQLITE_ROW or SQLITE_DONE, unless they fail. */

/* As scan_start. `order` is what follows ORDER BY, in column numbers; or NULL. */
int reach_scan_start(ReachScan *scan, sqlite3 *db, sqlite3_value *const filters[REACH_FILTERS],
                     const char *order);
int reach_scan_next(ReachScan *scan);

void reach_scan_free(ReachScan *scan);

#endif
