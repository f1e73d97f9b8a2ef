#include "sqlite/index.h"

#include "base/hash.h"
#include "sqlite/constants.h"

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
    *hash = text.bytes
                ? hash_bytes(text.bytes, text.length, *hash)
                : hash_bytes(&(float){number != 0 ? (float)number : 0}, sizeof(float), *hash);
    return HAND24_OK;
}

static Status add_row(Index *index, sqlite3_stmt *row, const Place *place, Error *error) {
    uint64_t hash = 0;
    for (int i = 0; i < sqlite3_column_count(row); i++)
        TRY(index_hash(sqlite3_column_value(row, i), &hash, error));
    if (index->count > PLACE_MASK ||
        !RESERVE(index->places, index->place_capacity, index->place_count + 1) ||
        !RESERVE(index->entries, index->capacity, index->count + 1))
        return NO_MEMORY(error);
    const Place *last = index->places + index->place_count - (index->place_count > 0);
    if (!index->place_count || puzzle_row_id(&last->puzzle) != puzzle_row_id(&place->puzzle))
        index->places[index->place_count++] = *place;
    index->entries[index->count++] = (hash & ~PLACE_MASK) | (index->place_count - 1);
    return HAND24_OK;
}

static uint32_t *head_of(const Index *index, uint64_t hash) {
    return &index->chains[index->count + (hash >> PLACE_BITS_OF_ENTRY) % (index->count + 1)];
}

/* Each entry has the number of the next, plus one. The heads of the chains follow those. */
static Status link_entries(Session *session, Index *index, Error *error) {
    enum { BETWEEN_ASKING = 1 << 20 };
    if (!(index->chains = calloc(2 * index->count + 1, sizeof *index->chains)))
        return NO_MEMORY(error);
    for (size_t at = index->count; at-- > 0;) {
        if (at % BETWEEN_ASKING == 0)
            TRY(session_go_on(session, HAND24_OK, error));
        uint32_t *head = head_of(index, index->entries[at]);
        index->chains[at] = *head;
        *head = (uint32_t)at + 1;
    }
    return HAND24_OK;
}

/* Only SQLite can read a table's cells, so it runs a query, whose cursor takes this same route. */
static Status scan(const Cursor *cursor, const Route *route, Index *index, Error *error) {
    Session *session = cursor->module->session;
    Reading *outer = session->outer;
    session->outer = cursor->reading;
    session->scan = (Scan){.route = route};
    char *sql = sqlite3_mprintf("SELECT %s FROM %s", cursor->note, cursor->module->name);
    sqlite3_stmt *rows = NULL;
    int code = sql ? sqlite3_prepare_v2(session->db, sql, -1, &rows, NULL) : SQLITE_NOMEM;
    Status status = HAND24_OK;
    while (rows && status == HAND24_OK && (code = sqlite3_step(rows)) == SQLITE_ROW &&
           session->scan.place)
        status = add_row(index, rows, session->scan.place, error);
    if (status == HAND24_OK && code != SQLITE_DONE && (status = stop_for(code, error)) == HAND24_OK)
        status = BAD_INPUT(error, "cannot index it: %s", sqlite3_errmsg(session->db));
    sqlite3_finalize(rows);
    sqlite3_free(sql);
    session->outer = outer;
    session->scan = (Scan){0};
    return status;
}

static Status build(const Cursor *cursor, const Route *route, Index *index, Error *error) {
    index->count = index->place_count = 0;
    TRY(scan(cursor, route, index, error));
    Status status = link_entries(cursor->module->session, index, error);
    if (status != HAND24_OK) {
        free(index->chains);
        index->chains = NULL;
    }
    return status;
}

static Status list_matches(const Index *index, uint64_t hash, Route *route, Error *error) {
    route->is_listed = true;
    route->listed_count = 0;
    uint64_t latest = ~hash;
    for (uint32_t next = *head_of(index, hash); next; next = index->chains[next - 1]) {
        uint64_t entry = index->entries[next - 1];
        if ((entry ^ hash) & ~PLACE_MASK || entry == latest)
            continue;
        if (!RESERVE(route->listed, route->listed_capacity, route->listed_count + 1))
            return NO_MEMORY(error);
        route->listed[route->listed_count++] = index->places[entry & PLACE_MASK];
        latest = entry;
    }
    return HAND24_OK;
}

static double count_puzzles(const Route *route) {
    double count = 0;
    for (Place place = {0}; route_next_set(route, &place);)
        count += deck_count_hands(cover_deck(route->cover, place.puzzle.rules), place.size);
    return count;
}

/* There is one for each route and set of columns, since a join may start it on many. */
static Index *find_index(const Cursor *cursor, const Route *route) {
    const uint64_t parts[] = {route->rules, route->sizes, route->targets_from, route->targets_to};
    uint64_t id =
        hash_bytes(parts, sizeof parts, hash_bytes(cursor->note, strlen(cursor->note), 0));
    Index **link = &cursor->table->indexes;
    while (*link && (*link)->id != id)
        link = &(*link)->next;
    if (!*link && (*link = arena_take_zeroed(&cursor->table->arena, sizeof **link)))
        (*link)->id = id;
    return *link;
}

Status index_plan(const Cursor *cursor, Sweep *sweep, Error *error) {
    static const double PASSES_THAT_IT_COSTS = 4;
    Scan *scanning = &cursor->module->session->scan;
    Route *route = &sweep->route;
    sweep->steps = NULL;
    if (scanning->route) {
        *route = *scanning->route;
        route->listed = NULL;
        scanning->place = &sweep->place;
        return HAND24_OK;
    }
    TRY(route_plan(route, &cursor->table->cover, cursor, error));
    if (!cursor->note || route->only.size)
        return HAND24_OK;
    Index *index = find_index(cursor, route);
    if (!index)
        return NO_MEMORY(error);
    if (!index->chains && (double)index->steps > PASSES_THAT_IT_COSTS * count_puzzles(route))
        TRY(build(cursor, route, index, error));
    sweep->steps = &index->steps;
    return index->chains ? list_matches(index, cursor->matched, route, error) : HAND24_OK;
}
