#include "store/store.h"

#include "base/hash.h"
#include "core/deck.h"
#include "store/format.h"
#include "store/packing.h"
#include "store/statement.h"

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

static inline Status store_failure(const Store *store, const char *damage, Error *error) {
    return connection_read_error(store->db, store->path, damage, error);
}

static bool read_set(sqlite3_stmt *row, Set *set) {
    *set = (Set){.id = sqlite3_column_int64(row, 0),
                 .target = sqlite3_column_int(row, 2),
                 .size = sqlite3_column_int(row, 3),
                 .has_lists = sqlite3_column_int(row, 4) != 0,
                 .model = sqlite3_column_int(row, 5),
                 .hand_count = sqlite3_column_int64(row, 6),
                 .solvable_count = sqlite3_column_int64(row, 7),
                 .solution_count = sqlite3_column_int64(row, 8),
                 .deal_probability = sqlite3_column_double(row, 9)};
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

Status store_open(const char *path, Locking locking, Store **store, Error *error) {
    *store = calloc(1, sizeof **store);
    Status status =
        *store && ((*store)->path = strdup(path))
            ? connection_open_published(path, locking, &(*store)->db, &(*store)->format, error)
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

static Status check_frame_checksum(Store *store, Error *error) {
    int64_t stored, actual;
    if (query_integer(store->db, "SELECT frame_checksum FROM seal", &stored) != SQLITE_OK ||
        frame_checksum(store->db, store->format, &actual) != SQLITE_OK || stored != actual)
        return store_failure(store, "its views or their tables fail their checksum", error);
    return HAND24_OK;
}

Status store_check_frame(Store *store, Error *error) {
    int64_t heads, codes, expected_heads, expected_codes;
    sqlite3 *db = store->db;
    TRY(check_integrity(store, error));
    TRY(check_frame_checksum(store, error));
    if (query_integer(db, "SELECT count(*) FROM heads", &heads) != SQLITE_OK ||
        query_integer(db, "SELECT sum(hand_count) FROM sets", &expected_heads) != SQLITE_OK ||
        query_integer(db, "SELECT sum(length(codes)) / 3 FROM chunks", &codes) != SQLITE_OK ||
        query_integer(db, "SELECT sum(solution_count * has_lists) FROM sets", &expected_codes) !=
            SQLITE_OK ||
        heads != expected_heads || codes != expected_codes)
        return store_failure(store, "its rows do not add up to its totals", error);
    return HAND24_OK;
}

/* Prepares the query on first use, and binds its key. NULL if that fails. */
static sqlite3_stmt *store_start_query(Store *store, sqlite3_stmt **query, const char *sql,
                                       int64_t key) {
    if (!*query && sqlite3_prepare_v2(store->db, sql, -1, query, NULL) != SQLITE_OK)
        return NULL;
    sqlite3_reset(*query);
    sqlite3_bind_int64(*query, 1, key);
    return *query;
}

/* The query stays on its row, which keeps the blob alive. */
static bool read_shapes(Store *store) {
    if (store->shapes.bytes)
        return true;
    sqlite3_stmt *row =
        store_start_query(store, &store->shape_query,
                          "SELECT checksum, shapes FROM packed_shapes WHERE rowid = ?", 1);
    if (sqlite3_step(row) != SQLITE_ROW)
        return false;
    Text shapes = column_bytes(row, 1);
    if ((int64_t)hash_bytes(shapes.bytes, shapes.length, 0) == sqlite3_column_int64(row, 0))
        store->shapes = shapes;
    return store->shapes.bytes != NULL;
}

/* The texts in `head` last until the next call. */
static bool read_head(Store *store, int64_t id, Head *head) {
    sqlite3_stmt *row =
        store_start_query(store, &store->head_query,
                          "SELECT hand, example, solution_count, deals, difficulty,"
                          " first_code, list_checksum, checksum FROM heads WHERE id = ?",
                          id);
    if (sqlite3_step(row) != SQLITE_ROW)
        return false;
    /* SQL clients would notice a change of type that the conversions below hide. */
    bool solvable = sqlite3_column_type(row, 1) != SQLITE_NULL;
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        int expected = column > 1                ? SQLITE_INTEGER
                       : column == 0 || solvable ? SQLITE_TEXT
                                                 : SQLITE_NULL;
        if (sqlite3_column_type(row, column) != expected)
            return false;
    }
    *head = (Head){id,
                   column_bytes(row, 0),
                   column_bytes(row, 1),
                   sqlite3_column_int64(row, 2),
                   sqlite3_column_int64(row, 3),
                   sqlite3_column_int64(row, 4),
                   sqlite3_column_int64(row, 5),
                   sqlite3_column_int64(row, 6)};
    return head_checksum(head) == sqlite3_column_int64(row, 7) && head->solution_count >= 0 &&
           head->solution_count <= CHUNK_CODES << CHUNK_NUMBER_BITS;
}

/* SQL clients read these columns, and the tools their own versions: the two must agree. */
static bool columns_agree(const Head *head, const Result *result) {
    const Hand *hand = &result->puzzle.hand;
    return text_is(head->hand, hand_key(hand).text) &&
           head->deals == deck_deals(&PLAYING_CARDS, hand) &&
           text_is(head->example,
                   result->count ? solution_text(result->solutions[0], hand).text : "");
}

static bool read_first(Store *store, const Head *head, Result *result) {
    uint8_t code[CODE_BYTES];
    code_write((uint32_t)head->first_code, code);
    return codes_unpack(code, 1, result->puzzle.hand.size, store->shapes, result->solutions);
}

static bool read_list(Store *store, const Head *head, Result *result) {
    int64_t chunk_id = head->id << CHUNK_NUMBER_BITS;
    sqlite3_stmt *rows =
        store_start_query(store, &store->chunk_query,
                          "SELECT id, codes FROM chunks WHERE id >= ? ORDER BY id", chunk_id);
    uint64_t checksum = 0;
    for (size_t done = 0; done < result->count; done += CHUNK_CODES, chunk_id++) {
        size_t count =
            result->count - done < CHUNK_CODES ? (size_t)result->count - done : CHUNK_CODES;
        if (sqlite3_step(rows) != SQLITE_ROW || sqlite3_column_int64(rows, 0) != chunk_id ||
            sqlite3_column_type(rows, 1) != SQLITE_BLOB)
            return false;
        Text codes = column_bytes(rows, 1);
        if (codes.length != count * CODE_BYTES ||
            !codes_unpack((const uint8_t *)codes.bytes, count, result->puzzle.hand.size,
                          store->shapes, result->solutions + done))
            return false;
        checksum = hash_bytes(codes.bytes, codes.length, checksum);
    }
    return (int64_t)checksum == head->list_checksum;
}

static Status entry_failure(const Store *store, const Puzzle *puzzle, Error *error) {
    Buffer damage = {0};
    buffer_format(&damage, "the %s entry for %s fails its checks", rules_text(puzzle->rules).text,
                  hand_key(&puzzle->hand).text);
    return store_failure(store, damage.text, error);
}

Status store_lookup(Store *store, const Set *set, const Hand *hand, size_t limit, Result *result,
                    Error *error) {
    result_begin(result, &(Puzzle){*hand, set->rules, set->target});
    Head head;
    if (!read_head(store, head_id(set->id, hand), &head))
        return entry_failure(store, &result->puzzle, error);
    result->count = (uint64_t)head.solution_count;
    result->difficulty = (uint32_t)head.difficulty;
    result->from_database = true;
    if (limit == 0)
        return HAND24_OK;
    if (result->count == 0)
        return columns_agree(&head, result) ? HAND24_OK
                                            : entry_failure(store, &result->puzzle, error);

    if (rules_allow_brackets(set->rules) && !read_shapes(store))
        return store_failure(store, "its shapes fail their checksum", error);
    /* The checksum is over the whole list, so a part of it costs as much as all. */
    if (!result_reserve(result, limit == 1 ? 1 : (size_t)result->count))
        return NO_MEMORY(error);
    if (!(limit == 1 ? read_first(store, &head, result) : read_list(store, &head, result)) ||
        !columns_agree(&head, result))
        return entry_failure(store, &result->puzzle, error);
    result->listed = result->count < limit ? (size_t)result->count : limit;
    return HAND24_OK;
}

static Status load_reach_sets(Store *store, Error *error) {
    sqlite3_stmt *rows;
    sqlite3_prepare_v2(store->db, "SELECT id, rules, size FROM reach_sets ORDER BY id", -1, &rows,
                       NULL);
    Status status = HAND24_OK;
    size_t capacity = store->reach_set_count = 0;
    for (int code; status == HAND24_OK && (code = sqlite3_step(rows)) != SQLITE_DONE;) {
        ReachSetName set = {sqlite3_column_int64(rows, 0), HAND24_FLAT,
                            sqlite3_column_int(rows, 2)};
        if (code != SQLITE_ROW || set.size < MIN_CARDS || set.size > MAX_REACH_SIZE ||
            rules_parse(column_bytes(rows, 1), &set.rules, NULL) != HAND24_OK)
            status = store_failure(store, "its list of targets cannot be read", error);
        else if (!RESERVE(store->reach_sets, capacity, store->reach_set_count + 1))
            status = NO_MEMORY(error);
        else
            store->reach_sets[store->reach_set_count++] = set;
    }
    sqlite3_finalize(rows);
    return status;
}

Status store_reach_sets(Store *store, const ReachSetName **sets, size_t *count, Error *error) {
    if (!store->has_read_reach_sets && store->format >= REACH_FORMAT)
        TRY(load_reach_sets(store, error));
    store->has_read_reach_sets = true;
    *sets = store->reach_sets;
    *count = store->reach_set_count;
    return HAND24_OK;
}

Status store_checked_reach_sets(Store *store, const ReachSetName **sets, size_t *count,
                                Error *error) {
    if (!store->has_read_reach_sets)
        TRY(check_frame_checksum(store, error));
    return store_reach_sets(store, sets, count, error);
}

Status store_targets(Store *store, const ReachSetName *set, const Hand *hand, uint64_t *bits,
                     Error *error) {
    HandKey key = hand_key(hand);
    sqlite3_stmt *row = store_start_query(
        store, &store->targets_query,
        "SELECT bits, checksum, target_count FROM reach_hands WHERE set_id = ? AND hand = ?",
        set->id);
    bool found =
        row &&
        sqlite3_bind_text(row, 2, key.text, (int)key.length, SQLITE_TRANSIENT) == SQLITE_OK &&
        sqlite3_step(row) == SQLITE_ROW && sqlite3_column_type(row, 0) == SQLITE_BLOB &&
        sqlite3_column_bytes(row, 0) == TARGET_BYTES;
    const uint8_t *bytes = found ? sqlite3_column_blob(row, 0) : NULL;
    if (bytes && targets_checksum(set->rules, hand, bytes) == sqlite3_column_int64(row, 1)) {
        targets_unpack(bytes, bits);
        if (targets_count(bits, STORED_SPAN) == sqlite3_column_int(row, 2))
            return HAND24_OK;
    }
    Buffer damage = {0};
    buffer_format(&damage, "the %s targets of %s fail their checks", rules_text(set->rules).text,
                  key.text);
    return store_failure(store, damage.text, error);
}

static bool totals_agree(sqlite3_stmt *rows, const ReachSet *set) {
    TargetTotals totals;
    reach_set_add_up(set, &totals);
    for (int target = 1; target <= STORED_TARGETS; target++)
        if (sqlite3_step(rows) != SQLITE_ROW ||
            sqlite3_column_int64(rows, 0) != totals.of[target].hands ||
            sqlite3_column_double(rows, 1) !=
                (double)totals.of[target].deals / (double)totals.all_deals ||
            sqlite3_column_int64(rows, 2) != (int64_t)set->count)
            return false;
    return true;
}

Status store_read_reach_set(Store *store, const ReachSetName *name, ReachSet *set, Error *error) {
    for (size_t i = 0; i < set->count; i++)
        TRY(store_targets(store, name, &set->hands[i].hand, set->hands[i].bits, error));
    sqlite3_stmt *rows = NULL;
    store_start_query(store, &rows,
                      "SELECT solvable_count, deal_probability, (SELECT count(*) FROM reach_hands"
                      " WHERE set_id = ?1) FROM reach_totals WHERE set_id = ?1 ORDER BY target",
                      name->id);
    Status status = totals_agree(rows, set)
                        ? HAND24_OK
                        : store_failure(store, "its targets do not add up to their totals", error);
    sqlite3_finalize(rows);
    return status;
}
