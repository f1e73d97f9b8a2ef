/* Unpacks the rows of the view `solutions` in C. Like the view, it reads the file unchecked. */
#ifndef STORE_SCAN_H
#define STORE_SCAN_H

#include "store/format.h"
#include "store/host_api.h"
#include "store/packing.h"

enum { SCAN_RULES, SCAN_TARGET, SCAN_SIZE, SCAN_HAND, SCAN_FILTERS };

/* Starts as all zeros. */
typedef struct {
    sqlite3_stmt *chunks; /* its first columns are those of the filters */
    unsigned filtered;
    sqlite3_stmt *shape_row;
    Text shapes;
    Printer printer;
    int target;
    const char *rules; /* these last until the next chunk */
    const char *hand;
    int64_t chunk_id;
    size_t count;
    size_t at;
    Solution solutions[CHUNK_CODES];
} Scan;

/* These return an SQLite result code: SQLITE_ROW or SQLITE_DONE, unless they fail. */

/* Keeps the rows that equal each filter that is not a NULL pointer. */
int scan_start(Scan *scan, sqlite3 *db, sqlite3_value *const filters[SCAN_FILTERS]);
int scan_next(Scan *scan);

/* The same for the same row, whatever the filters. */
static inline int64_t scan_row_id(const Scan *scan) {
    return (int64_t)((uint64_t)scan->chunk_id * CHUNK_CODES + scan->at);
}

static inline int64_t scan_seq(const Scan *scan) {
    return scan_row_id(scan) % (CHUNK_CODES << CHUNK_NUMBER_BITS) + 1;
}

void scan_free(Scan *scan);

#endif
