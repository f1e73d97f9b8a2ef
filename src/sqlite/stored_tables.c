/* The views `solutions` and `reach` of the main database, unpacked in C. */
#include "base/hash.h"
#include "sqlite/virtual_table.h"
#include "store/reach_scan.h"
#include "store/scan.h"

static int explained(Cursor *cursor, int code) {
    if (code == SQLITE_ERROR)
        error_set(&cursor->error, "the main database is not one of hand24 (%s)",
                  sqlite3_errmsg(cursor->db));
    return code;
}

/* hand24_solutions */

enum { RULES, TARGET, SIZE, HAND, SEQ, EXPR, ADDS, BRACKETS = ADDS + OPERATOR_COUNT };

static int scanned(Cursor *cursor, int code) {
    cursor->row_id = (uint64_t)scan_row_id(cursor->state);
    return explained(cursor, code);
}

static int start_scan(Cursor *cursor) {
    return scanned(cursor, scan_start(cursor->state, cursor->db, cursor->inputs));
}

static int next_scanned(Cursor *cursor) {
    return scanned(cursor, scan_next(cursor->state));
}

static int count_in(Solution solution, int size, int column) {
    Shape shape = solution_shape(solution);
    int count = 0;
    if (column == BRACKETS) {
        Layout layout = shape_layout(shape, size);
        for (int place = 0; place < size; place++)
            count += layout.opens[place];
        return count;
    }
    for (int place = 0; place + 1 < size; place++, shape >>= 2)
        count += (int)(shape & 3) == column - ADDS;
    return count;
}

static Status scanned_column(Cursor *cursor, sqlite3_context *cell, int column) {
    const Scan *scan = cursor->state;
    char text[SOLUTION_TEXT_MAX];
    if (column == EXPR) {
        *printer_write(&scan->printer, scan->solutions[scan->at], text) = '\0';
        give_text(cell, text);
    } else if (column == SEQ) {
        sqlite3_result_int64(cell, scan_seq(scan));
    } else if (column == RULES || column == HAND) {
        give_text(cell, column == RULES ? scan->rules : scan->hand);
    } else if (column < SEQ) {
        sqlite3_result_int(cell, column == TARGET ? scan->target : scan->printer.size);
    } else {
        sqlite3_result_int(cell, count_in(scan->solutions[scan->at], scan->printer.size, column));
    }
    return HAND24_OK;
}

static void release_scan(void *scan) {
    scan_free(scan);
}

const TableKind STORED_SOLUTIONS_TABLE = {
    .name = "hand24_solutions",
    .columns =
        "rules TEXT, target INTEGER, size INTEGER, hand TEXT, seq, expr, adds INTEGER HIDDEN, "
        "subtracts INTEGER HIDDEN, multiplies INTEGER HIDDEN, divides INTEGER HIDDEN, "
        "brackets INTEGER HIDDEN",
    .rows = 4e7,
    .inputs = {NARROWS(RULES, 3), NARROWS(TARGET, 1.5), NARROWS(SIZE, 3), NARROWS(HAND, 1e5)},
    .state_size = sizeof(Scan),
    .start = start_scan,
    .next = next_scanned,
    .column = scanned_column,
    .release = release_scan,
};

/* hand24_stored_reach */

enum { REACH_TARGET = REACH_FILTERS };

typedef struct {
    ReachScan scan;
    Span span;
    int32_t target;
    uint64_t first_row_id;
} Reaching;

/* Goes on from the hand that the scan has just come to, to the first row. */
static int arrive_at_hand(Cursor *cursor, int code) {
    Reaching *reaching = cursor->state;
    ReachScan *scan = &reaching->scan;
    Span span = reaching->span;
    while (code == SQLITE_ROW &&
           (reaching->target = targets_next(scan->targets, span.low, span.high, true)) > span.high)
        code = reach_scan_next(scan);
    if (code == SQLITE_ROW)
        reaching->first_row_id = hash_bytes(scan->hand, strlen(scan->hand), (uint64_t)scan->set_id);
    cursor->row_id = reaching->first_row_id + (uint64_t)reaching->target;
    return explained(cursor, code);
}

static int start_reach(Cursor *cursor) {
    Reaching *reaching = cursor->state;
    reaching->span = cursor_targets(cursor, REACH_TARGET);
    return arrive_at_hand(
        cursor, reach_scan_start(&reaching->scan, cursor->db, cursor->inputs, cursor->order));
}

static int next_reached(Cursor *cursor) {
    Reaching *reaching = cursor->state;
    reaching->target =
        targets_next(reaching->scan.targets, reaching->target + 1, reaching->span.high, true);
    cursor->row_id = reaching->first_row_id + (uint64_t)reaching->target;
    return reaching->target <= reaching->span.high
               ? SQLITE_ROW
               : arrive_at_hand(cursor, reach_scan_next(&reaching->scan));
}

static Status reach_column(Cursor *cursor, sqlite3_context *cell, int column) {
    const Reaching *reaching = cursor->state;
    if (column == REACH_TARGET || column == REACH_SIZE)
        sqlite3_result_int(cell, column == REACH_SIZE ? reaching->scan.size : reaching->target);
    else
        give_text(cell, column == REACH_HAND ? reaching->scan.hand : reaching->scan.rules);
    return HAND24_OK;
}

static void release_reach(void *state) {
    reach_scan_free(&((Reaching *)state)->scan);
}

/* The hands are sorted instead of their rows, of which there are hundreds of times as many. */
static bool can_order_reach(sqlite3_index_info *plan, Buffer *order) {
    bool can = plan->nOrderBy <= REACH_FILTERS;
    for (int i = 0; can && i < plan->nOrderBy; i++) {
        int column = plan->aOrderBy[i].iColumn;
        can = column >= 0 && column < REACH_FILTERS;
        buffer_format(order, "%s%d%s", i ? ", " : "", column + 1,
                      plan->aOrderBy[i].desc ? " DESC" : "");
    }
    return can;
}

const TableKind STORED_REACH_TABLE = {
    .name = "hand24_stored_reach",
    .columns = "rules TEXT, size INTEGER, hand TEXT, target INTEGER",
    .rows = 5e7,
    .inputs = {NARROWS(REACH_RULES, 4), NARROWS(REACH_SIZE, 3), NARROWS(REACH_HAND, 1e4),
               NARROWS_TARGET(REACH_TARGET)},
    .state_size = sizeof(Reaching),
    .start = start_reach,
    .next = next_reached,
    .column = reach_column,
    .release = release_reach,
    .can_order = can_order_reach,
};
