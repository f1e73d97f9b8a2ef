#include "store/format.h"

#include "base/hash.h"
#include "store/statement.h"

int64_t head_checksum(const Head *head) {
    uint64_t hash = hash_bytes(head->hand.bytes, head->hand.length, (uint64_t)head->id);
    hash = hash_bytes(head->example.bytes, head->example.length, hash);
    const int64_t numbers[] = {head->solution_count, head->deals, head->difficulty,
                               head->first_code, head->list_checksum};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_add(hash, (uint64_t)numbers[i]);
    return (int64_t)hash;
}

int64_t targets_checksum(Rules rules, const Hand *hand, const uint8_t bytes[TARGET_BYTES]) {
    return (int64_t)hash_bytes(bytes, TARGET_BYTES, hand_hash(hand, rules));
}

static uint64_t hash_column(uint64_t hash, sqlite3_stmt *row, int column) {
    int type = sqlite3_column_type(row, column);
    hash = hash_add(hash, (uint64_t)type);
    if (type == SQLITE_INTEGER)
        return hash_add(hash, (uint64_t)sqlite3_column_int64(row, column));
    if (type == SQLITE_FLOAT) {
        double value = sqlite3_column_double(row, column);
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        return hash_add(hash, bits);
    }
    Text bytes = column_bytes(row, column);
    return hash_bytes(bytes.bytes, bytes.length, hash);
}

/* Goes on from `*checksum`. */
static int hash_queries(sqlite3 *db, const char *queries, int64_t *checksum) {
    uint64_t hash = (uint64_t)*checksum;
    int code = SQLITE_OK;
    while (code == SQLITE_OK && *queries) {
        sqlite3_stmt *rows;
        code = sqlite3_prepare_v2(db, queries, -1, &rows, &queries);
        if (code != SQLITE_OK)
            break;
        while (sqlite3_step(rows) == SQLITE_ROW)
            for (int column = 0; column < sqlite3_column_count(rows); column++)
                hash = hash_column(hash, rows, column);
        code = sqlite3_finalize(rows);
    }
    *checksum = (int64_t)hash;
    return code;
}

int sets_checksum(sqlite3 *db, int64_t *checksum) {
    *checksum = 0;
    return hash_queries(db, "SELECT * FROM sets ORDER BY id", checksum);
}

/* What ANALYZE or a user adds to the schema is no damage. */
int frame_checksum(sqlite3 *db, int format, int64_t *checksum) {
    *checksum = 0;
    int code =
        hash_queries(db,
                     "SELECT name, tbl_name, sql FROM sqlite_schema WHERE name IN ('seal',"
                     " 'sets', 'sqlite_autoindex_sets_1', 'heads', 'heads_by_hand', 'chunks',"
                     " 'shapes', 'packed_shapes', 'orders', 'slots', 'bytes', 'hands',"
                     " 'solutions', 'summary') ORDER BY name;"
                     "SELECT generator FROM seal;"
                     "SELECT * FROM shapes ORDER BY id;"
                     "SELECT * FROM packed_shapes;"
                     "SELECT * FROM orders ORDER BY id;"
                     "SELECT * FROM slots ORDER BY id;"
                     "SELECT * FROM bytes ORDER BY byte",
                     checksum);
    if (code != SQLITE_OK || format < REACH_FORMAT)
        return code;
    return hash_queries(db,
                        "SELECT name, tbl_name, sql FROM sqlite_schema WHERE name IN ('reach_sets',"
                        " 'reach_hands', 'reach_totals', 'reach', 'targets') ORDER BY name;"
                        "SELECT * FROM reach_sets ORDER BY id;"
                        "SELECT * FROM reach_totals ORDER BY set_id, target",
                        checksum);
}
