/* The inside of a Store, for the files that implement store.h. */
#ifndef STORE_STORE_PRIVATE_H
#define STORE_STORE_PRIVATE_H

#include "store/connection.h"
#include "store/store.h"

struct Store {
    sqlite3 *db;
    char *path;
    Set *sets;
    size_t set_count;
    size_t last_set; /* runs of lookups tend to stay in one */
    sqlite3_stmt *head_query;
    sqlite3_stmt *chunk_query;
    sqlite3_stmt *shape_query;
    Text shapes; /* packed; read on first use */
};

#define DAMAGED(store, error, cause)                                                               \
    FAIL(error, HAND24_BAD_DATABASE, "%s is damaged: %s", (store)->path, cause)

#endif
