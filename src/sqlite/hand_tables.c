/* The tables about one hand: hand24_solve and hand24_targets. */
#include "sqlite/virtual_table.h"

typedef struct {
    Result result;
    size_t at;
} Solving;

static int start_solving(Cursor *cursor) {
    Solving *solving = cursor->state;
    Puzzle puzzle;
    Status status = read_puzzle_arguments(cursor->inputs, &puzzle, &cursor->error);
    if (status == HAND24_OK)
        status = engine_answer(cursor->engine, &puzzle, LIST_ALL, &solving->result, &cursor->error);
    if (status != HAND24_OK)
        return row_unless_failed(status);
    solving->at = 0;
    cursor->row_id = first_row_id(&puzzle);
    return solving->result.listed > 0 ? SQLITE_ROW : SQLITE_DONE;
}

static int next_solution(Cursor *cursor) {
    Solving *solving = cursor->state;
    cursor->row_id++;
    return ++solving->at < solving->result.listed ? SQLITE_ROW : SQLITE_DONE;
}

static Status solution_column(Cursor *cursor, sqlite3_context *cell, int column) {
    const Solving *solving = cursor->state;
    const Result *result = &solving->result;
    if (column == 0)
        sqlite3_result_int64(cell, (int64_t)solving->at + 1);
    else
        give_text(cell, solution_text(result->solutions[solving->at], &result->puzzle.hand).text);
    return HAND24_OK;
}

static void release_solutions(void *state) {
    result_free(&((Solving *)state)->result);
}

const TableKind SOLVE_TABLE = {
    .name = "hand24_solve",
    .columns =
        "seq INTEGER, expr TEXT, hand_argument HIDDEN, rules_argument HIDDEN, target_argument HIDDEN",
    .usage = "hand, rules, target",
    .rows = 100,
    .inputs = {REQUIRED(2, NO_ALIAS), OPTIONAL(3), OPTIONAL(4)},
    .state_size = sizeof(Solving),
    .start = start_solving,
    .next = next_solution,
    .column = solution_column,
    .release = release_solutions,
};

typedef struct {
    uint64_t bits[TARGET_WORDS(STORED_TARGETS)];
    int32_t target;
} Targets;

static int next_target(Cursor *cursor) {
    Targets *targets = cursor->state;
    cursor->row_id++;
    targets->target = targets_next(targets->bits, targets->target + 1, STORED_TARGETS, true);
    return targets->target <= STORED_TARGETS ? SQLITE_ROW : SQLITE_DONE;
}

static int start_targets(Cursor *cursor) {
    Targets *targets = cursor->state;
    Puzzle puzzle;
    Status status = read_puzzle_arguments(cursor->inputs, &puzzle, &cursor->error);
    if (status == HAND24_OK)
        status = engine_targets(cursor->engine, &puzzle.hand, puzzle.rules, STORED_TARGETS,
                                targets->bits, &cursor->error);
    if (status != HAND24_OK)
        return row_unless_failed(status);
    targets->target = 0;
    cursor->row_id = first_row_id(&puzzle);
    return next_target(cursor);
}

static Status target_column(Cursor *cursor, sqlite3_context *cell, int column) {
    (void)column;
    sqlite3_result_int(cell, ((Targets *)cursor->state)->target);
    return HAND24_OK;
}

const TableKind TARGETS_TABLE = {
    .name = "hand24_targets",
    .columns = "target INTEGER, hand_argument HIDDEN, rules_argument HIDDEN",
    .usage = "hand, rules",
    .rows = 500,
    .inputs = {REQUIRED(1, NO_ALIAS), OPTIONAL(2)},
    .state_size = sizeof(Targets),
    .start = start_targets,
    .next = next_target,
    .column = target_column,
};
