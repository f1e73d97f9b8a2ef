/* Reads one hand from the database, and checks it. */
#include "base/hash.h"
#include "store/format.h"
#include "store/packing.h"
#include "store/store_private.h"

sqlite3_stmt *store_start_query(Store *store, sqlite3_stmt **query, const char *sql, int64_t key) {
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
    return text_is(head->hand, hand_key(hand).text) && head->deals == hand_deals(hand) &&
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
