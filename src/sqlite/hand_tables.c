/* The tables about one hand: hand24_solve, hand24_find and hand24_targets. */
#include "base/hash.h"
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

static uint64_t question_row_id(const Question *question) {
    return cards_hash(&question->cards, hash_add(question->rules, (uint64_t)question->target));
}

static int start_finding(Cursor *cursor) {
    Question question;
    Status status = find_for_arguments(cursor->inputs, &question, cursor->state, &cursor->error);
    cursor->row_id = status == HAND24_OK ? question_row_id(&question) : 0;
    return row_unless_failed(status);
}

static int end_finding(Cursor *cursor) {
    (void)cursor;
    return SQLITE_DONE;
}

static Status finding_column(Cursor *cursor, sqlite3_context *cell, int column) {
    const FindResult *found = cursor->state;
    if (column == 0 && found->outcome != HAND24_UNKNOWN)
        sqlite3_result_int(cell, found->outcome == HAND24_FOUND);
    else if (found->outcome == HAND24_FOUND)
        give_text(cell, formula_text(&found->formula).text);
    return HAND24_OK;
}

const TableKind FIND_TABLE = {
    .name = "hand24_find",
    .columns =
        "solvable INTEGER, example TEXT, hand_argument HIDDEN, rules_argument HIDDEN, target_argument HIDDEN",
    .usage = "hand, rules, target",
    .rows = 1,
    .inputs = {REQUIRED(2, NO_ALIAS), OPTIONAL(3), OPTIONAL(4)},
    .state_size = sizeof(FindResult),
    .start = start_finding,
    .next = end_finding,
    .column = finding_column,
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
    Question question;
    Status status = read_question_arguments(cursor->inputs[0], cursor->inputs[1], NULL,
                                            CARDS_ANY_RULES, &question, &cursor->error);
    if (status == HAND24_OK)
        status = engine_question_targets(cursor->engine, &question, STORED_TARGETS, targets->bits,
                                         &cursor->error);
    if (status != HAND24_OK)
        return row_unless_failed(status);
    targets->target = 0;
    cursor->row_id = question_row_id(&question);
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
