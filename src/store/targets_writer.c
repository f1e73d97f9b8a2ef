#include "store/targets_writer.h"

#include "store/connection.h"
#include "store/format.h"

#include <stdlib.h>

static int by_key(const void *first, const void *second) {
    const uint16_t *a = ((const HandTargets *)first)->hand.cards,
                   *b = ((const HandTargets *)second)->hand.cards;
    int at = 0;
    while (at + 1 < MAX_CARDS && a[at] == b[at])
        at++;
    return strcmp(fraction_text(fraction_of(a[at])).text, fraction_text(fraction_of(b[at])).text);
}

static int insert_hands(sqlite3 *db, int64_t id, const ReachSet *set) {
    sqlite3_stmt *insert;
    int code =
        sqlite3_prepare_v2(db, "INSERT INTO reach_hands VALUES (?, ?, ?, ?, ?)", -1, &insert, NULL);
    for (size_t i = 0; code == SQLITE_OK && i < set->count; i++) {
        const Hand *hand = &set->hands[i].hand;
        HandKey key = hand_key(hand);
        uint8_t bytes[TARGET_BYTES];
        targets_pack(set->hands[i].bits, bytes);
        sqlite3_bind_int64(insert, 1, id);
        sqlite3_bind_text(insert, 2, key.text, (int)key.length, SQLITE_STATIC);
        sqlite3_bind_blob(insert, 3, bytes, sizeof bytes, SQLITE_STATIC);
        sqlite3_bind_int64(insert, 4, targets_checksum(set->rules, hand, bytes));
        sqlite3_bind_int(insert, 5, targets_count(set->hands[i].bits, STORED_SPAN));
        code = statement_run(insert);
    }
    sqlite3_finalize(insert);
    return code;
}

static int insert_totals(sqlite3 *db, int64_t id, const ReachSet *set) {
    TargetTotals totals;
    reach_set_add_up(set, &totals);
    sqlite3_stmt *insert;
    int code =
        sqlite3_prepare_v2(db, "INSERT INTO reach_totals VALUES (?, ?, ?, ?)", -1, &insert, NULL);
    for (int target = 1; code == SQLITE_OK && target <= STORED_TARGETS; target++) {
        sqlite3_bind_int64(insert, 1, id);
        sqlite3_bind_int(insert, 2, target);
        sqlite3_bind_int64(insert, 3, totals.hands[target]);
        sqlite3_bind_double(insert, 4, (double)totals.deals[target] / (double)totals.all_deals);
        code = statement_run(insert);
    }
    sqlite3_finalize(insert);
    return code;
}

int insert_reach_set(sqlite3 *db, int64_t id, ReachSet *set) {
    /* In the table's own order, so that its pages are full and written once. */
    qsort(set->hands, set->count, sizeof *set->hands, by_key);
    int code =
        execute_format(db, "INSERT INTO reach_sets VALUES (%lld, %Q, %d, %lld)", (long long)id,
                       rules_text(set->rules).text, set->size, (long long)set->count);
    if (code == SQLITE_OK)
        code = insert_hands(db, id, set);
    return code == SQLITE_OK ? insert_totals(db, id, set) : code;
}
