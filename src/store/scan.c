#include "store/scan.h"

enum { CHUNK_ID = SCAN_FILTERS, CODES };

static int read_shapes(Scan *scan, sqlite3 *db) {
    if (scan->shapes.bytes)
        return SQLITE_OK;
    sqlite3_finalize(scan->shape_row);
    int code =
        sqlite3_prepare_v2(db, "SELECT shapes FROM main.packed_shapes", -1, &scan->shape_row, NULL);
    if (code != SQLITE_OK || (code = sqlite3_step(scan->shape_row)) != SQLITE_ROW)
        return code == SQLITE_DONE ? SQLITE_CORRUPT : code;
    const char *bytes = sqlite3_column_blob(scan->shape_row, 0);
    scan->shapes =
        (Text){bytes ? bytes : "", bytes ? (size_t)sqlite3_column_bytes(scan->shape_row, 0) : 0};
    return SQLITE_OK;
}

static int prepare(Scan *scan, sqlite3 *db, unsigned filtered) {
    static const char *const FILTERS[SCAN_FILTERS] = {" AND rules = ?1", " AND target = ?2",
                                                      " AND size = ?3", " AND hand = ?4"};
    if (scan->chunks && scan->filtered == filtered) {
        sqlite3_reset(scan->chunks);
        return SQLITE_OK;
    }
    char sql[512] =
        "SELECT rules, target, size, hand, c.id, codes FROM main.sets s"
        " CROSS JOIN main.heads h ON h.id > s.id << 24 AND h.id < s.id + 1 << 24"
        " CROSS JOIN main.chunks c ON c.id >= h.id << 12 AND c.id < h.id + 1 << 12 WHERE 1";
    char *end = sql + strlen(sql);
    for (int i = 0; i < SCAN_FILTERS; i++)
        end = stpcpy(end, filtered >> i & 1 ? FILTERS[i] : "");
    sqlite3_finalize(scan->chunks);
    scan->filtered = filtered;
    return sqlite3_prepare_v2(db, sql, -1, &scan->chunks, NULL);
}

int scan_start(Scan *scan, sqlite3 *db, sqlite3_value *const filters[SCAN_FILTERS]) {
    unsigned filtered = 0;
    for (int i = 0; i < SCAN_FILTERS; i++)
        filtered |= (unsigned)(filters[i] != NULL) << i;
    int code = read_shapes(scan, db);
    if (code == SQLITE_OK)
        code = prepare(scan, db, filtered);
    for (int i = 0; code == SQLITE_OK && i < SCAN_FILTERS; i++)
        code = filters[i] ? sqlite3_bind_value(scan->chunks, i + 1, filters[i]) : SQLITE_OK;
    scan->at = scan->count = 0;
    return code == SQLITE_OK ? scan_next(scan) : code;
}

static bool unpack_chunk(Scan *scan) {
    sqlite3_stmt *row = scan->chunks;
    Hand hand = {.size = sqlite3_column_int(row, SCAN_SIZE)};
    const uint8_t *codes = sqlite3_column_blob(row, CODES);
    scan->chunk_id = sqlite3_column_int64(row, CHUNK_ID);
    scan->count = (size_t)sqlite3_column_bytes(row, CODES) / CODE_BYTES;
    scan->at = 0;
    scan->target = sqlite3_column_int(row, SCAN_TARGET);
    scan->rules = (const char *)sqlite3_column_text(row, SCAN_RULES);
    scan->hand = (const char *)sqlite3_column_text(row, SCAN_HAND);
    if (!codes || !scan->rules || !scan->hand || hand.size < MIN_CARDS ||
        hand.size > MAX_LISTED_SIZE || scan->count == 0 || scan->count > CHUNK_CODES)
        return false;
    for (int i = 0; i < hand.size; i++)
        hand.cards[i] = scan->chunk_id >> CHUNK_NUMBER_BITS >> 4 * (MAX_LISTED_SIZE - 1 - i) & 15;
    scan->printer = printer_for(&hand);
    return codes_unpack(codes, scan->count, hand.size, scan->shapes, scan->solutions);
}

int scan_next(Scan *scan) {
    if (++scan->at < scan->count)
        return SQLITE_ROW;
    int code = sqlite3_step(scan->chunks);
    return code == SQLITE_ROW && !unpack_chunk(scan) ? SQLITE_CORRUPT : code;
}

void scan_free(Scan *scan) {
    sqlite3_finalize(scan->chunks);
    sqlite3_finalize(scan->shape_row);
}
