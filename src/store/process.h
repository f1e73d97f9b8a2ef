/* SQLite's settings for a whole process. A library must leave those to its host. */
#ifndef STORE_PROCESS_H
#define STORE_PROCESS_H

#include <sqlite3.h>

/* For programs, before any other use of SQLite. */
static inline void sqlite_configure_process(void) {
    /* The first takes a lock in every malloc, and the second touches pages that no lookup uses. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

#endif
