#include "store/store_private.h"

#include "store/format.h"

static bool read_set(sqlite3_stmt *row, Set *set) {
    *set = (Set){.id = sqlite3_column_int64(row, 0),
                 .target = sqlite3_column_int(row, 2),
                 .size = sqlite3_column_int(row, 3),
                 .has_lists = sqlite3_column_int(row, 4) != 0,
                 .model = sqlite3_column_int(row, 5)};
    return rules_parse(column_bytes(row, 1), &set->rules, NULL) == HAND24_OK && set->id > 0 &&
           set->id < 1 << 24 && set->size >= MIN_CARDS && set->size <= MAX_LISTED_SIZE &&
           set->target >= 1 && set->target <= HAND24_MAX_TARGET;
}

/* Checked as a whole, so that a set lost to damage is not taken for one never generated. */
static Status load_sets(Store *store, Error *error) {
    int64_t stored, actual;
    int code = query_integer(store->db, "SELECT sets_checksum FROM seal", &stored);
    if (code == SQLITE_OK)
        code = sets_checksum(store->db, &actual);
    if (code != SQLITE_OK)
        return store_failure(store, "its tables cannot be read", error);
    if (stored != actual)
        return store_failure(store, "its list of contents fails its checksum", error);

    sqlite3_stmt *rows;
    sqlite3_prepare_v2(store->db, "SELECT * FROM sets ORDER BY id", -1, &rows, NULL);
    Status status = HAND24_OK;
    for (size_t capacity = 0; status == HAND24_OK && (code = sqlite3_step(rows)) != SQLITE_DONE;) {
        if (!RESERVE(store->sets, capacity, store->set_count + 1))
            status = NO_MEMORY(error);
        else if (code != SQLITE_ROW || !read_set(rows, &store->sets[store->set_count++]))
            status = store_failure(store, "its list of contents cannot be read", error);
    }
    sqlite3_finalize(rows);
    return status;
}

Status store_open(const char *path, Store **store, Error *error) {
    *store = calloc(1, sizeof **store);
    Status status = *store && ((*store)->path = strdup(path))
                        ? connection_open_published(path, &(*store)->db, &(*store)->format, error)
                        : NO_MEMORY(error);
    if (status == HAND24_OK) {
        /* A view posing as one of our tables could run for ever. */
        sqlite3_db_config((*store)->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
        status = load_sets(*store, error);
    }
    if (status != HAND24_OK) {
        store_close(*store);
        *store = NULL;
    }
    return status;
}

void store_close(Store *store) {
    if (!store)
        return;
    sqlite3_finalize(store->head_query);
    sqlite3_finalize(store->chunk_query);
    sqlite3_finalize(store->shape_query);
    sqlite3_finalize(store->targets_query);
    sqlite3_close(store->db);
    free(store->reach_sets);
    free(store->sets);
    free(store->path);
    free(store);
}

const Set *store_sets(const Store *store, size_t *count) {
    *count = store->set_count;
    return store->sets;
}

const Set *store_find_set(Store *store, const Puzzle *puzzle) {
    if (!hand_is_listed(&puzzle->hand))
        return NULL;
    for (size_t step = 0; step < store->set_count; step++) {
        size_t at = (store->last_set + step) % store->set_count;
        const Set *set = &store->sets[at];
        if (set->rules == puzzle->rules && set->target == puzzle->target &&
            set->size == puzzle->hand.size) {
            store->last_set = at;
            return set;
        }
    }
    return NULL;
}

static Status check_integrity(Store *store, Error *error) {
    sqlite3_stmt *row;
    sqlite3_prepare_v2(store->db, "PRAGMA integrity_check(1)", -1, &row, NULL);
    const char *finding =
        sqlite3_step(row) == SQLITE_ROW ? (const char *)sqlite3_column_text(row, 0) : NULL;
    Status status = HAND24_OK;
    /* The check lists a page that it had no memory for among its findings. */
    if (finding && (strstr(finding, "error code=7") || strstr(finding, "failed to get page")))
        status = NO_MEMORY(error);
    else if (!finding || strcmp(finding, "ok") != 0)
        status = store_failure(store, "it fails SQLite's integrity check", error);
    sqlite3_finalize(row);
    return status;
}

Status store_check_frame(Store *store, Error *error) {
    int64_t stored, actual, heads, codes, expected_heads, expected_codes;
    sqlite3 *db = store->db;
    TRY(check_integrity(store, error));
    if (query_integer(db, "SELECT frame_checksum FROM seal", &stored) != SQLITE_OK ||
        frame_checksum(db, store->format, &actual) != SQLITE_OK || stored != actual)
        return store_failure(store, "its views or their tables fail their checksum", error);
    if (query_integer(db, "SELECT count(*) FROM heads", &heads) != SQLITE_OK ||
        query_integer(db, "SELECT sum(hand_count) FROM sets", &expected_heads) != SQLITE_OK ||
        query_integer(db, "SELECT sum(length(codes)) / 3 FROM chunks", &codes) != SQLITE_OK ||
        query_integer(db, "SELECT sum(solution_count * has_lists) FROM sets", &expected_codes) !=
            SQLITE_OK ||
        heads != expected_heads || codes != expected_codes)
        return store_failure(store, "its rows do not add up to its totals", error);
    return HAND24_OK;
}
