/* The inside of a Store, for the files that implement store.h. */
#ifndef STORE_STORE_PRIVATE_H
#define STORE_STORE_PRIVATE_H

#include "store/connection.h"
#include "store/store.h"

struct Store {
    sqlite3 *db;
    char *path;
    int format;
    Set *sets;
    size_t set_count;
    size_t last_set; /* runs of lookups tend to stay in one */
    sqlite3_stmt *head_query;
    sqlite3_stmt *chunk_query;
    sqlite3_stmt *shape_query;
    sqlite3_stmt *targets_query;
    Text shapes;              /* packed; read on first use */
    ReachSetName *reach_sets; /* read on first use */
    size_t reach_set_count;
    bool has_read_reach_sets;
};

/* Prepares the query on first use, and binds its key. NULL if that fails. */
sqlite3_stmt *store_start_query(Store *store, sqlite3_stmt **query, const char *sql, int64_t key);

static inline Status store_failure(const Store *store, const char *damage, Error *error) {
    return connection_read_error(store->db, store->path, damage, error);
}

#endif
