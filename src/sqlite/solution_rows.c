/* The tables with a row for each solution: of all that they cover, or of one hand. */
#include "core/structure.h"
#include "sqlite/index.h"
#include "sqlite/tables.h"

#define STRUCTURE_COLUMNS                                                                          \
    "core TEXT HIDDEN, spare TEXT HIDDEN, shape TEXT HIDDEN, last_operator TEXT HIDDEN, "          \
    "fractions INTEGER HIDDEN, largest NUMERIC HIDDEN"

enum {
    SEQ = KEY_COUNT,
    EXPR,
    CORE,
    SPARE,
    SHAPE,
    LAST_OPERATOR,
    FRACTIONS,
    LARGEST,
    ADDS,
    CORE_ADDS = ADDS + OPERATOR_COUNT,
    BRACKETS = CORE_ADDS + OPERATOR_COUNT
};

typedef struct {
    Sweep sweep;
    Result own; /* of hand24_solve */
    const Result *result;
    Printer printer;
    HandKey key;
    size_t at;
    enum { KNOWS_TEXT, KNOWS_CORE, KNOWS_STRUCTURE } knows;
    Solution core;
    Structure structure;
} Solutions;

static void arrive_at_hand(Cursor *cursor, const Result *result) {
    Solutions *solutions = cursor->state;
    solutions->result = result;
    solutions->printer = printer_for(&result->puzzle.hand);
    solutions->key = hand_key(&result->puzzle.hand);
    solutions->at = 0;
    solutions->knows = KNOWS_TEXT;
    cursor->has_row = result->listed > 0;
}

static Status list(const void *table, Engine *engine, Answer *answer, Error *error) {
    (void)table;
    Puzzle puzzle = answer->result.puzzle;
    return engine_answer(engine, &puzzle, LIST_ALL, &answer->result, error);
}

static Status next_hand(Cursor *cursor, Error *error) {
    Sweep *sweep = &((Solutions *)cursor->state)->sweep;
    for (const Answer *answer; !cursor->has_row && sweep_next(sweep);) {
        TRY(sweep_answer(sweep, cursor, list, &answer, error));
        arrive_at_hand(cursor, &answer->result);
    }
    return HAND24_OK;
}

static Status start_covered(Cursor *cursor, Error *error) {
    Sweep *sweep = &((Solutions *)cursor->state)->sweep;
    sweep_rewind(sweep);
    TRY(index_plan(cursor, sweep, error));
    return next_hand(cursor, error);
}

static Status start_solving(Cursor *cursor, Error *error) {
    Solutions *solutions = cursor->state;
    Puzzle puzzle;
    TRY(read_puzzle_arguments(cursor->inputs, &puzzle, error));
    TRY(engine_answer(cursor->engine, &puzzle, LIST_ALL, &solutions->own, error));
    arrive_at_hand(cursor, &solutions->own);
    return HAND24_OK;
}

static Status next(Cursor *cursor, Error *error) {
    Solutions *solutions = cursor->state;
    solutions->knows = KNOWS_TEXT;
    cursor->has_row = ++solutions->at < solutions->result->listed;
    return cursor->has_row || !cursor->table ? HAND24_OK : next_hand(cursor, error);
}

static void give_structure(const Structure *structure, sqlite3_context *cell, int column) {
    if (column == CORE || column == SHAPE)
        give_text(cell, column == CORE ? structure->core.text : structure->shape.text);
    else if (column == FRACTIONS)
        sqlite3_result_int(cell, structure->has_fractions);
    else if (column == SPARE ? structure->spare.size == 0 : !structure->has_steps)
        sqlite3_result_null(cell);
    else if (column == SPARE)
        give_text(cell, hand_key(&structure->spare).text);
    else if (column == LAST_OPERATOR)
        give_text(cell, operator_name(structure->last_operator));
    else if (structure->largest.denominator == 1)
        sqlite3_result_int64(cell, structure->largest.numerator);
    else
        sqlite3_result_double(cell, fraction_as_double(structure->largest));
}

static void give_hidden(Solutions *solutions, sqlite3_context *cell, int column) {
    const Puzzle *puzzle = &solutions->result->puzzle;
    Solution solution = solutions->result->solutions[solutions->at];
    if (column == BRACKETS) {
        sqlite3_result_int(cell, solution_count_brackets(solution, puzzle->hand.size));
        return;
    }
    if (solutions->knows == KNOWS_TEXT && (column < ADDS || column >= CORE_ADDS)) {
        solutions->core = solution_core(solution, puzzle);
        solutions->knows = KNOWS_CORE;
    }
    if (column >= ADDS) {
        sqlite3_result_int(cell,
                           solution_count_operator(column < CORE_ADDS ? solution : solutions->core,
                                                   puzzle->hand.size,
                                                   (Operator)((column - ADDS) % OPERATOR_COUNT)));
        return;
    }
    if (solutions->knows == KNOWS_CORE)
        solutions->structure = core_structure(solutions->core, puzzle);
    solutions->knows = KNOWS_STRUCTURE;
    give_structure(&solutions->structure, cell, column);
}

static Status give(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    (void)error;
    Solutions *solutions = cursor->state;
    const Result *result = solutions->result;
    char text[SOLUTION_TEXT_MAX];
    switch (column) {
    case KEY_RULES:
        give_text(cell, rules_name_at(&solutions->sweep.route, &solutions->sweep.place));
        break;
    case KEY_TARGET: sqlite3_result_int(cell, result->puzzle.target); break;
    case KEY_SIZE: sqlite3_result_int(cell, result->puzzle.hand.size); break;
    case KEY_HAND: give_text(cell, solutions->key.text); break;
    case SEQ: sqlite3_result_int64(cell, (int64_t)solutions->at + 1); break;
    case EXPR:
        *printer_write(&solutions->printer, result->solutions[solutions->at], text) = '\0';
        give_text(cell, text);
        break;
    default: give_hidden(solutions, cell, column);
    }
    return HAND24_OK;
}

static Status give_without_keys(Cursor *cursor, sqlite3_context *cell, int column, Error *error) {
    return give(cursor, cell, SEQ + column, error);
}

static uint64_t row_id(const Cursor *cursor) {
    const Solutions *solutions = cursor->state;
    return puzzle_row_id(&solutions->result->puzzle) + solutions->at;
}

static void release(void *state) {
    sweep_free(&((Solutions *)state)->sweep);
    result_free(&((Solutions *)state)->own);
}

const TableKind SOLUTIONS_TABLE = {
    .name = "solutions",
    .columns = "rules TEXT, target INTEGER, size INTEGER, hand TEXT, seq INTEGER, expr TEXT",
    .hidden = STRUCTURE_COLUMNS
    ", adds INTEGER HIDDEN, subtracts INTEGER HIDDEN, multiplies INTEGER HIDDEN, "
    "divides INTEGER HIDDEN, core_adds INTEGER HIDDEN, core_subtracts INTEGER HIDDEN, "
    "core_multiplies INTEGER HIDDEN, core_divides INTEGER HIDDEN, brackets INTEGER HIDDEN",
    .rows = 4e6,
    .has_cover = true,
    .has_index = true,
    .state_size = sizeof(Solutions),
    .start = start_covered,
    .next = next,
    .column = give,
    .row_id = row_id,
    .release = release,
};

const TableKind SOLVE_TABLE = {
    .name = "hand24_solve",
    .columns = "seq INTEGER, expr TEXT",
    PUZZLE_ARGUMENTS,
    .hidden = STRUCTURE_COLUMNS,
    .rows = 100,
    .state_size = sizeof(Solutions),
    .start = start_solving,
    .next = next,
    .column = give_without_keys,
    .row_id = row_id,
    .release = release,
};
