#include "sqlite/index.h"

#include "base/hash.h"

/* An entry is the top of a hash, and then the number of a place. */
enum { PLACE_BITS_OF_ENTRY = 30 };
static const uint64_t PLACE_MASK = (UINT64_C(1) << PLACE_BITS_OF_ENTRY) - 1;

Status index_hash(sqlite3_value *value, uint64_t *hash, Error *error) {
    int type = sqlite3_value_numeric_type(value);
    double number = sqlite3_value_double(value);
    Text text = {0};
    if (type == SQLITE_TEXT)
        TRY(argument_text(value, &text, error));
    /* A float, since a number that is compared as text has lost its last digits. */
    *hash = text.bytes ? hash_bytes(text.bytes, text.length, *hash)
                       : hash_bytes(&(float){number ? (float)number : 0}, sizeof(float), *hash);
    return HAND24_OK;
}

static Status add_row(Index *index, sqlite3_stmt *row, const Place *place, Error *error) {
    uint64_t hash = 0;
    for (int i = 0; i < sqlite3_column_count(row); i++)
        TRY(index_hash(sqlite3_column_value(row, i), &hash, error));
    if (index->place_count > PLACE_MASK ||
        !RESERVE(index->places, index->place_capacity, index->place_count + 1) ||
        !RESERVE(index->entries, index->capacity, index->count + 1))
        return NO_MEMORY(error);
    const Place *last = index->places + index->place_count - (index->place_count > 0);
    if (!index->place_count || puzzle_row_id(&last->puzzle) != puzzle_row_id(&place->puzzle))
        index->places[index->place_count++] = *place;
    index->entries[index->count++] = (hash & ~PLACE_MASK) | (index->place_count - 1);
    return HAND24_OK;
}

static int ascending(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* Only SQLite can read a table's cells, so it runs a query, whose cursor takes this same route. */
static Status build(Cursor *cursor, const Route *route, Error *error) {
    Session *session = cursor->module->session;
    Index *index = cursor->index;
    Probing before = session->probing;
    session->probing = (Probing){cursor->reading, .route = route};
    char *sql = sqlite3_mprintf("SELECT %s FROM %s", cursor->note, cursor->module->name);
    sqlite3_stmt *rows = NULL;
    int code = sql ? sqlite3_prepare_v2(session->db, sql, -1, &rows, NULL) : SQLITE_NOMEM;
    Status status = HAND24_OK;
    while (rows && status == HAND24_OK && (code = sqlite3_step(rows)) == SQLITE_ROW && session->probing.place)
        status = add_row(index, rows, session->probing.place, error);
    sqlite3_finalize(rows);
    sqlite3_free(sql);
    session->probing = before;
    TRY(status);
    if (code != SQLITE_DONE)
        return code == SQLITE_INTERRUPT       ? FAIL(error, HAND24_STOPPED, "interrupted")
               : session->status != HAND24_OK ? session->status
                                              : NO_MEMORY(error);
    if (index->count > 0)
        qsort(index->entries, index->count, sizeof *index->entries, ascending);
    index->is_built = true;
    return HAND24_OK;
}

static Status list_matches(const Index *index, uint64_t hash, Route *route, Error *error) {
    size_t at = 0;
    hash &= ~PLACE_MASK;
    for (size_t end = index->count; at < end;) {
        size_t middle = at + (end - at) / 2;
        if (index->entries[middle] < hash)
            at = middle + 1;
        else
            end = middle;
    }
    route->is_listed = true;
    route->listed_count = 0;
    for (; at < index->count && (index->entries[at] & ~PLACE_MASK) == hash; at++) {
        if (at > 0 && index->entries[at] == index->entries[at - 1])
            continue;
        if (!RESERVE(route->listed, route->listed_capacity, route->listed_count + 1))
            return NO_MEMORY(error);
        route->listed[route->listed_count++] = index->places[index->entries[at] & PLACE_MASK];
    }
    return HAND24_OK;
}

/* There is one for each route and set of columns, since a join may start it on many. */
static Status find_index(Cursor *cursor, const Route *route, Error *error) {
    const uint64_t parts[] = {route->rules, route->sizes, route->targets_from, route->targets_to};
    uint64_t id =
        hash_bytes(parts, sizeof parts, hash_bytes(cursor->note, strlen(cursor->note), 0));
    Index **link = &cursor->table->indexes;
    while (*link && (*link)->id != id)
        link = &(*link)->next;
    if (!*link && !(*link = arena_take_zeroed(&cursor->table->arena, sizeof **link)))
        return NO_MEMORY(error);
    cursor->index = *link;
    cursor->index->id = id;
    return HAND24_OK;
}

Status index_plan(Cursor *cursor, Sweep *sweep, Error *error) {
    Probing *probing = &cursor->module->session->probing;
    Route *route = &sweep->route;
    if (probing->route) {
        *route = *probing->route;
        route->listed = NULL;
        probing->place = &sweep->place;
        return HAND24_OK;
    }
    TRY(route_plan(route, &cursor->table->cover, cursor, error));
    if (!cursor->note || route->only.size)
        return HAND24_OK;
    TRY(find_index(cursor, route, error));
    if (cursor->index->has_been_passed && !cursor->index->is_built)
        TRY(build(cursor, route, error));
    return cursor->index->is_built ? list_matches(cursor->index, cursor->matched, route, error)
                                   : HAND24_OK;
}
