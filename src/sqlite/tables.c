#include "sqlite/tables.h"

#include "base/hash.h"
#include "base/number.h"
#include "core/deck.h"
#include "sqlite/virtual_table.h"

static int row_unless_failed(Status status) {
    return status == HAND24_OK          ? SQLITE_ROW
           : status == HAND24_NO_MEMORY ? SQLITE_NOMEM
                                        : SQLITE_ERROR;
}

static uint64_t first_row_id(const Puzzle *puzzle) {
    return hand_hash(&puzzle->hand, (uint64_t)puzzle->target << 32 | puzzle->rules);
}

static void give_text(sqlite3_context *cell, const char *text) {
    sqlite3_result_text(cell, text, -1, SQLITE_TRANSIENT);
}

static int start_solving(Cursor *cursor) {
    Puzzle puzzle;
    Status status = read_puzzle_arguments(cursor->inputs, &puzzle, &cursor->error);
    if (status == HAND24_OK)
        status = engine_answer(cursor->engine, &puzzle, LIST_ALL, &cursor->result, &cursor->error);
    if (status != HAND24_OK)
        return row_unless_failed(status);
    cursor->at = 0;
    cursor->row_id = first_row_id(&puzzle);
    return cursor->result.listed > 0 ? SQLITE_ROW : SQLITE_DONE;
}

static int next_solution(Cursor *cursor) {
    cursor->row_id++;
    return ++cursor->at < cursor->result.listed ? SQLITE_ROW : SQLITE_DONE;
}

static void solution_column(const Cursor *cursor, sqlite3_context *cell, int column) {
    if (column == 0)
        sqlite3_result_int64(cell, (int64_t)cursor->at + 1);
    else
        give_text(
            cell,
            solution_text(cursor->result.solutions[cursor->at], &cursor->result.puzzle.hand).text);
}

static int next_target(Cursor *cursor) {
    cursor->row_id++;
    cursor->at =
        (size_t)targets_next(cursor->targets, (int32_t)cursor->at + 1, STORED_TARGETS, true);
    return cursor->at <= STORED_TARGETS ? SQLITE_ROW : SQLITE_DONE;
}

static int start_targets(Cursor *cursor) {
    Puzzle puzzle;
    Status status = read_puzzle_arguments(cursor->inputs, &puzzle, &cursor->error);
    if (status == HAND24_OK)
        status = engine_targets(cursor->engine, &puzzle.hand, puzzle.rules, STORED_TARGETS,
                                cursor->targets, &cursor->error);
    if (status != HAND24_OK)
        return row_unless_failed(status);
    cursor->at = 0;
    cursor->row_id = first_row_id(&puzzle);
    return next_target(cursor);
}

static void target_column(const Cursor *cursor, sqlite3_context *cell, int column) {
    (void)column;
    sqlite3_result_int64(cell, (int64_t)cursor->at);
}

/* The columns of `hands` and of `solutions` start alike. */
enum { RULES, TARGET, SIZE, HAND };
enum {
    C1 = HAND + 1,
    SOLVABLE = C1 + MAX_LISTED_SIZE,
    SOLUTION_COUNT,
    DEALS,
    EXAMPLE,
    DIFFICULTY,
    HANDS_ARGUMENTS
};
enum { SEQ = HAND + 1, EXPR, ADDS, BRACKETS = ADDS + OPERATOR_COUNT };

static int answer_hand(Cursor *cursor, Puzzle puzzle) {
    cursor->row_id = first_row_id(&puzzle);
    return row_unless_failed(
        engine_answer(cursor->engine, &puzzle, 1, &cursor->result, &cursor->error));
}

static Status read_set(Cursor *cursor, Puzzle *first) {
    Question question;
    Text text;
    uint64_t size;
    TRY(read_question_arguments(NULL, cursor->inputs[RULES], cursor->inputs[TARGET], 0, &question,
                                &cursor->error));
    TRY(argument_text(cursor->inputs[SIZE], &text, &cursor->error));
    if (!number_parse(text, MIN_CARDS, MAX_LISTED_SIZE, &size))
        return BAD_INPUT(&cursor->error, "the size is %d to %d, not '%s'", MIN_CARDS,
                         MAX_LISTED_SIZE, text_excerpt(text).text);
    *first = (Puzzle){hand_first((int)size), question.rules, (int32_t)question.target};
    return HAND24_OK;
}

static int start_hands(Cursor *cursor) {
    Puzzle puzzle;
    Status status = read_set(cursor, &puzzle);
    Text key = text_of("");
    if (status == HAND24_OK && cursor->inputs[HAND])
        status = argument_text(cursor->inputs[HAND], &key, &cursor->error);
    if (status != HAND24_OK)
        return row_unless_failed(status);
    int size = puzzle.hand.size;
    if (cursor->inputs[HAND] && (hand_parse(key, 0, &puzzle.hand, NULL) != HAND24_OK ||
                                 puzzle.hand.size != size || !hand_is_listed(&puzzle.hand)))
        return SQLITE_DONE;
    return answer_hand(cursor, puzzle);
}

static int next_hand(Cursor *cursor) {
    Puzzle puzzle = cursor->result.puzzle;
    return !cursor->inputs[HAND] && hand_next(&puzzle.hand) ? answer_hand(cursor, puzzle)
                                                            : SQLITE_DONE;
}

static void hand_column(const Cursor *cursor, sqlite3_context *cell, int column) {
    const Result *result = &cursor->result;
    const Hand *hand = &result->puzzle.hand;
    switch (column) {
    case RULES: give_text(cell, rules_text(result->puzzle.rules).text); break;
    case TARGET: sqlite3_result_int(cell, result->puzzle.target); break;
    case SIZE: sqlite3_result_int(cell, hand->size); break;
    case HAND: give_text(cell, hand_key(hand).text); break;
    case SOLVABLE: sqlite3_result_int(cell, result->count > 0); break;
    case SOLUTION_COUNT: sqlite3_result_int64(cell, (int64_t)result->count); break;
    case DEALS: sqlite3_result_int64(cell, hand_deals(hand)); break;
    default:
        if (column == EXAMPLE && result->count > 0)
            give_text(cell, solution_text(result->solutions[0], hand).text);
        else if (column == DIFFICULTY && result->count > 0)
            sqlite3_result_double(cell, result->difficulty / 100.0);
        else if (column - C1 < hand->size)
            sqlite3_result_int(cell, hand->cards[column - C1]);
    }
}

static int scanned(Cursor *cursor, int code) {
    cursor->row_id = (uint64_t)scan_row_id(&cursor->scan);
    if (code == SQLITE_ERROR)
        error_set(&cursor->error, "the main database is not one of hand24 (%s)",
                  sqlite3_errmsg(cursor->db));
    return code;
}

static int start_scan(Cursor *cursor) {
    return scanned(cursor, scan_start(&cursor->scan, cursor->db, cursor->inputs));
}

static int next_scanned(Cursor *cursor) {
    return scanned(cursor, scan_next(&cursor->scan));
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

static void scanned_column(const Cursor *cursor, sqlite3_context *cell, int column) {
    const Scan *scan = &cursor->scan;
    char text[SOLUTION_TEXT_MAX];
    if (column == EXPR) {
        /* Given a length instead, SQLite would copy the text again to terminate it. */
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
}

#define REQUIRED(column, alias)                                                                    \
    { column, REQUIRED_ARGUMENT, alias, 1 }
#define OPTIONAL(column)                                                                           \
    { column, OPTIONAL_ARGUMENT, NO_ALIAS, 1 }
#define NARROWS(column, divides)                                                                   \
    { column, FILTER, NO_ALIAS, divides }

/* The arguments have names that no user's column is likely to have. */
static const TableKind KINDS[] = {
    {"hand24_solve",
     "seq INTEGER, expr TEXT, hand_argument HIDDEN, rules_argument HIDDEN, target_argument HIDDEN",
     "hand, rules, target",
     100,
     {REQUIRED(2, NO_ALIAS), OPTIONAL(3), OPTIONAL(4)},
     start_solving,
     next_solution,
     solution_column},
    {"hand24_targets",
     "target INTEGER, hand_argument HIDDEN, rules_argument HIDDEN",
     "hand, rules",
     500,
     {REQUIRED(1, NO_ALIAS), OPTIONAL(2)},
     start_targets,
     next_target,
     target_column},
    {"hand24_hands",
     "rules TEXT, target INTEGER, size INTEGER, hand TEXT, c1, c2, c3, c4, c5, c6, solvable, "
     "solution_count INTEGER, deals INTEGER, example TEXT, difficulty, "
     "rules_argument HIDDEN, target_argument HIDDEN, size_argument HIDDEN",
     "rules, target, size",
     1e5,
     {REQUIRED(HANDS_ARGUMENTS, RULES), REQUIRED(HANDS_ARGUMENTS + 1, TARGET),
      REQUIRED(HANDS_ARGUMENTS + 2, SIZE), NARROWS(HAND, 1e4)},
     start_hands,
     next_hand,
     hand_column},
    {"hand24_solutions",
     "rules TEXT, target INTEGER, size INTEGER, hand TEXT, seq, expr, adds INTEGER HIDDEN, "
     "subtracts INTEGER HIDDEN, multiplies INTEGER HIDDEN, divides INTEGER HIDDEN, "
     "brackets INTEGER HIDDEN",
     "",
     4e7,
     {NARROWS(RULES, 3), NARROWS(TARGET, 1.5), NARROWS(SIZE, 3), NARROWS(HAND, 1e5)},
     start_scan,
     next_scanned,
     scanned_column},
};

int register_tables(sqlite3 *db, Session *session) {
    int code = SQLITE_OK;
    for (size_t i = 0; code == SQLITE_OK && i < COUNT_OF(KINDS); i++)
        code = register_table(db, session, &KINDS[i]);
    return code;
}
