#include "pipeline/answers.h"

#include "pipeline/cells.h"

#define NEARNESS_AND_STEPS IF_ASKED + COL_REACHED, IF_ASKED + COL_DISTANCE, IF_ASKED + COL_STEPS

static void set_reached(Maker *maker, const BatchRow *row, int64_t reached) {
    maker->cells[COL_REACHED] = integer_value(reached);
    maker->cells[COL_DISTANCE] = integer_value(llabs(reached - row->question.target));
}

Status solve_as_asked(Engine *engine, const Asking *asking, Puzzle puzzle, size_t limit,
                      Result *result, Error *error) {
    if (asking->within)
        TRY(engine_nearest(engine, &puzzle, asking->within, &(bool){0}, error));
    return (asking->fewest ? engine_answer_shortest : engine_answer)(engine, &puzzle, limit, result,
                                                                     error);
}

static Status solve(Maker *maker, const Asking *asking, const BatchRow *row, Error *error) {
    static const Result NOTHING_LISTED;
    Result *result = &maker->result;
    size_t limit = maker_has(maker, COL_SOLUTIONS) ? asking->limit : 0;
    TRY(solve_as_asked(maker->engine, asking, row_puzzle(row), limit ? limit : 1, result, error));
    TRY(cells_of_result(maker, result, error));
    maker->cells[COL_SOLUTIONS] = solutions_value(limit ? result : &NOTHING_LISTED);
    if (result->count > 0)
        set_reached(maker, row, result->puzzle.target);
    question_emit(maker, row);
    return HAND24_OK;
}

const AnswerKind SOLVE_ROWS = {COLUMN_LIST(COL_RULES, COL_TARGET, COL_HAND, COL_SOLVABLE,
                                           COL_SOLUTION_COUNT, COL_EXAMPLE, COL_DIFFICULTY,
                                           COL_ERROR, IF_ASKED + COL_SOLUTIONS, NEARNESS_AND_STEPS),
                               solve};

const AnswerKind SOLVE_IN_FULL = {COLUMN_LIST(COL_HAND, COL_RULES, COL_TARGET, COL_SOLVABLE,
                                              COL_SOLUTION_COUNT, COL_SOLUTIONS, COL_DIFFICULTY,
                                              COL_SOURCE, NEARNESS_AND_STEPS),
                                  solve};

static Status tally_solvability(Maker *maker, const Asking *asking, const BatchRow *row,
                                Error *error) {
    Puzzle puzzle = row_puzzle(row);
    bool solvable;
    TRY(engine_nearest(maker->engine, &puzzle, asking->within, &solvable, error));
    maker->tally->shortfalls += !solvable;
    return HAND24_OK;
}

const AnswerKind SOLVABILITY = {COLUMN_LIST(COL_NONE), tally_solvability};

static Status find(Maker *maker, const Asking *asking, const BatchRow *row, Error *error) {
    FindResult found;
    TRY(find_one(&row->question, asking->within, &(Effort){.left = asking->effort}, &found, error));
    TRY(cells_of_finding(maker, &row->question.cards, &found, error));
    if (found.outcome == HAND24_FOUND)
        set_reached(maker, row, formula_value(&found.formula));
    question_emit(maker, row);
    return HAND24_OK;
}

const AnswerKind FIND_ROWS = {COLUMN_LIST(COL_RULES, COL_TARGET, COL_HAND, COL_SOLVABLE,
                                          COL_EXAMPLE, COL_ERROR, NEARNESS_AND_STEPS),
                              find};

static Status give_hint(Maker *maker, const Asking *asking, const BatchRow *row, Error *error) {
    Puzzle puzzle = row_puzzle(row);
    Hint hint;
    WorkingText steps;
    TRY(hint_for(maker->engine, &puzzle, asking->hint_level, &hint, error));
    working_format(&steps, &row->question.cards, &hint.steps, STEP_SEPARATOR);
    maker->cells[COL_SOLVABLE] = truth_value(hint.solvable);
    maker->cells[COL_STEPS] = steps_value(steps.text);
    maker->cells[COL_EXAMPLE] = word_value(hint.solution.text);
    question_emit(maker, row);
    return HAND24_OK;
}

const AnswerKind HINT_ROWS = {
    COLUMN_LIST(COL_RULES, COL_TARGET, COL_HAND, COL_SOLVABLE, COL_STEPS, COL_EXAMPLE, COL_ERROR),
    give_hint};

static Status list_moves(Maker *maker, const Asking *asking, const BatchRow *row, Error *error) {
    (void)asking;
    const Question *question = &row->question;
    Moves moves;
    TRY(position_check_rules(question->rules, error));
    TRY(moves_find(&question->cards, question->rules, question->target, &moves, error));
    maker->cells[COL_SOLVABLE] = truth_value(moves.solvable);
    maker->cells[COL_MOVES] = (Value){VALUE_MOVES, .moves = &moves};
    maker->cells[COL_MOVE_COUNT] = integer_value((int64_t)moves.count);
    maker->cells[COL_WINNING_COUNT] = integer_value((int64_t)moves.winning);
    question_emit(maker, row);
    return HAND24_OK;
}

const AnswerKind MOVE_COUNTS = {COLUMN_LIST(COL_RULES, COL_TARGET, COL_POSITION, COL_SOLVABLE,
                                            COL_MOVE_COUNT, COL_WINNING_COUNT, COL_ERROR),
                                list_moves};

const AnswerKind MOVE_LISTS = {
    COLUMN_LIST(COL_RULES, COL_TARGET, COL_POSITION, COL_SOLVABLE, COL_MOVES, COL_ERROR),
    list_moves};

static Status list_targets(Maker *maker, const Asking *asking, const BatchRow *row, Error *error) {
    Span span = asking->range;
    uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    TRY(engine_question_targets(maker->engine, &row->question, span.high, NULL, bits, error));
    char *start = arena_take(&maker->arena, 2 * TARGETS_TEXT_MAX(span_size(span)));
    if (!start)
        return NO_MEMORY(error);
    char *middle = targets_format(start, bits, span, true);
    char *end = maker_has(maker, COL_MISSING) ? targets_format(middle, bits, span, false) : middle;
    Text reachable = {start, (size_t)(middle - start)}, missing = {middle, (size_t)(end - middle)};
    int32_t first_missing = targets_next(bits, span.low, span.high, false);
    maker->cells[COL_REACHABLE_COUNT] = integer_value(targets_count(bits, span));
    if (first_missing <= span.high)
        maker->cells[COL_FIRST_MISSING] = integer_value(first_missing);
    maker->cells[COL_REACHABLE] = text_value(&reachable);
    maker->cells[COL_MISSING] = text_value(&missing);
    question_emit(maker, row);
    return HAND24_OK;
}

const AnswerKind TARGET_ROWS = {COLUMN_LIST(COL_RULES, COL_HAND, COL_REACHABLE_COUNT,
                                            COL_FIRST_MISSING, COL_REACHABLE, COL_ERROR,
                                            IF_ASKED + COL_MISSING),
                                list_targets};
