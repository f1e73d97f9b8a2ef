/* The tables with a row for each hand. They solve one only if a column that is read needs that. */
#include "sqlite/index.h"
#include "sqlite/tables.h"

#define COLUMNS                                                                                    \
    "rules TEXT, target INTEGER, size INTEGER, hand TEXT, c1 INTEGER, c2 INTEGER, c3 INTEGER, "    \
    "c4 INTEGER, c5 INTEGER, c6 INTEGER, solvable INTEGER, solution_count INTEGER, "               \
    "deals INTEGER, example TEXT, difficulty REAL"

/* So that `select *` has the columns of the view `hands`. */
#define HIDDEN "c7 INTEGER HIDDEN, c8 INTEGER HIDDEN"

enum {
    C1 = KEY_COUNT,
    SOLVABLE = C1 + MAX_LISTED_SIZE,
    SOLUTION_COUNT,
    DEALS,
    EXAMPLE,
    DIFFICULTY,
    C7
};

typedef struct {
    Sweep sweep;
    bool needs_all; /* the query has read more than whether a hand is solvable */
    Cover room[];   /* if arguments give the cover */
} Hands;

static Status next(Cursor *cursor, Error *error) {
    (void)error;
    cursor->has_row = sweep_next(&((Hands *)cursor->state)->sweep);
    return HAND24_OK;
}

static Status start(Cursor *cursor, Error *error) {
    Hands *hands = cursor->state;
    Route *route = &hands->sweep.route;
    sqlite3_value *const *in = cursor->inputs;
    sweep_rewind(&hands->sweep);
    route->cover = &cursor->table->cover;
    route->selection = cursor->module->subject;
    if (in[0])
        TRY(route_plan_set(route, hands->room, (SetArguments){in[0], in[1], in[2], in[3]}, cursor,
                           error));
    else if (!route->selection)
        TRY(index_plan(cursor, &hands->sweep, error));
    return next(cursor, error);
}

static Status find_solvable(const void *table, Engine *engine, Answer *answer, Error *error) {
    (void)table;
    bool solvable = false;
    Status status = engine_can_solve(engine, &answer->result.puzzle, &solvable, error);
    answer->result.count = solvable;
    return status;
}

static Status find_first(const void *table, Engine *engine, Answer *answer, Error *error) {
    (void)table;
    Puzzle puzzle = answer->result.puzzle;
    return engine_answer(engine, &puzzle, 1, &answer->result, error);
}

static Status give_answered(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    Hands *hands = cursor->state;
    const Answer *answer;
    hands->needs_all |= column != SOLVABLE;
    TRY(sweep_answer(&hands->sweep, cursor, hands->needs_all ? find_first : find_solvable, &answer,
                     error));
    const Result *result = &answer->result;
    if (column == SOLVABLE || column == SOLUTION_COUNT)
        sqlite3_result_int64(cell, column == SOLVABLE ? result->count > 0 : (int64_t)result->count);
    else if (column == EXAMPLE && result->count > 0)
        give_text(cell, solution_text(result->solutions[0], &result->puzzle.hand).text);
    else if (result->count > 0)
        sqlite3_result_double(cell, result->difficulty / 100.0);
    return HAND24_OK;
}

static Status give(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    const Sweep *sweep = &((Hands *)cursor->state)->sweep;
    const Puzzle *puzzle = &sweep->place.puzzle;
    const Hand *hand = &puzzle->hand;
    int card = column >= C7 ? column - C7 + MAX_LISTED_SIZE : column - C1;
    switch (column) {
    case KEY_RULES: give_text(cell, rules_name_at(&sweep->route, &sweep->place)); break;
    case KEY_TARGET: sqlite3_result_int(cell, puzzle->target); break;
    case KEY_SIZE: sqlite3_result_int(cell, hand->size); break;
    case KEY_HAND: give_text(cell, hand_key(hand).text); break;
    case DEALS:
        sqlite3_result_int64(cell, deck_deals(cover_deck(sweep->route.cover, puzzle->rules), hand));
        break;
    case SOLVABLE:
    case SOLUTION_COUNT:
    case EXAMPLE:
    case DIFFICULTY: return give_answered(cursor, cell, column, error);
    default:
        if (card < hand->size)
            sqlite3_result_int(cell, hand->cards[card]);
    }
    return HAND24_OK;
}

static uint64_t row_id(const Cursor *cursor) {
    const Sweep *sweep = &((Hands *)cursor->state)->sweep;
    return sweep->route.selection ? sweep->place.passed - 1 : puzzle_row_id(&sweep->place.puzzle);
}

static void release(void *hands) {
    sweep_free(&((Hands *)hands)->sweep);
}

#define HAND_ROWS                                                                                  \
    .columns = COLUMNS, .hidden = HIDDEN, .rows = 1e5, .has_cover = true, .start = start,          \
    .next = next, .column = give, .row_id = row_id, .release = release

const TableKind HANDS_TABLE = {
    .name = "hands", HAND_ROWS, .has_index = true, .state_size = sizeof(Hands)};

const TableKind CHOSEN_TABLE = {
    .name = "hand24_chosen", HAND_ROWS, .covering.way = COVER_STAYS, .state_size = sizeof(Hands)};

const TableKind DECK_HANDS_TABLE = {
    .name = "hand24_hands",
    HAND_ROWS,
    .arguments = {{"rules_argument", .alias = "rules"},
                  {"target_argument", .alias = "target"},
                  {"size_argument", .alias = "size"},
                  {"deck_argument", .is_optional = true}},
    .usage = "rules, target, size",
    .covering.way = COVER_BY_ARGUMENTS,
    .state_size = sizeof(Hands) + sizeof(Cover),
};
