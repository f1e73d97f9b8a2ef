#include "store/reach_scan.h"

enum { SET_ID = REACH_FILTERS, BITS };

/* Takes `sql` over. A join starts the scan again for each of its rows, with the same query. */
static int prepare(ReachScan *scan, sqlite3 *db, char *sql) {
    bool is_same = scan->hands && strcmp(scan->sql, sql) == 0;
    sqlite3_free(scan->sql);
    scan->sql = sql;
    sqlite3_reset(scan->hands);
    if (is_same)
        return SQLITE_OK;
    sqlite3_finalize(scan->hands);
    return sqlite3_prepare_v2(db, sql, -1, &scan->hands, NULL);
}

int reach_scan_start(ReachScan *scan, sqlite3 *db, sqlite3_value *const filters[REACH_FILTERS],
                     const char *order) {
    char *sql = sqlite3_mprintf(
        "SELECT rules, size, hand, id, bits FROM main.reach_sets"
        " CROSS JOIN main.reach_hands ON set_id = id WHERE 1%s%s%s%s%s",
        filters[REACH_RULES] ? " AND rules = ?1" : "", filters[REACH_SIZE] ? " AND size = ?2" : "",
        filters[REACH_HAND] ? " AND hand = ?3" : "", order ? " ORDER BY " : "", order ? order : "");
    int code = sql ? prepare(scan, db, sql) : SQLITE_NOMEM;
    for (int i = 0; code == SQLITE_OK && i < REACH_FILTERS; i++)
        code = filters[i] ? sqlite3_bind_value(scan->hands, i + 1, filters[i]) : SQLITE_OK;
    return code == SQLITE_OK ? reach_scan_next(scan) : code;
}

int reach_scan_next(ReachScan *scan) {
    sqlite3_stmt *row = scan->hands;
    int code = sqlite3_step(row);
    if (code != SQLITE_ROW)
        return code;
    const uint8_t *bytes = sqlite3_column_blob(row, BITS);
    scan->set_id = sqlite3_column_int64(row, SET_ID);
    scan->rules = (const char *)sqlite3_column_text(row, REACH_RULES);
    scan->hand = (const char *)sqlite3_column_text(row, REACH_HAND);
    scan->size = sqlite3_column_int(row, REACH_SIZE);
    if (!bytes || sqlite3_column_bytes(row, BITS) != TARGET_BYTES || !scan->rules || !scan->hand)
        return SQLITE_CORRUPT;
    targets_unpack(bytes, scan->targets);
    return SQLITE_ROW;
}

void reach_scan_free(ReachScan *scan) {
    sqlite3_finalize(scan->hands);
    sqlite3_free(scan->sql);
}
