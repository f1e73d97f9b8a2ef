/* Reads the targets of hands from the database, and checks them. */
#include "store/store_private.h"

#include "store/format.h"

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
            sqlite3_column_int64(rows, 0) != totals.hands[target] ||
            sqlite3_column_double(rows, 1) !=
                (double)totals.deals[target] / (double)totals.all_deals ||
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
