#include "cli/hand_rows.h"

static const Result NOTHING_LISTED;

static Status answer(Context *context, const Puzzle *puzzle, size_t limit, Result *result,
                     Error *error) {
    return (context->options.fewest ? engine_answer_shortest
                                    : engine_answer)(context->engine, puzzle, limit, result, error);
}

Status hand_rows_answer(Context *context, HandRows *rows, const BatchRow *row, size_t limit,
                        Error *error) {
    Puzzle puzzle = row_puzzle(row);
    bool found;
    if (rows->reach)
        TRY(engine_nearest(context->engine, &puzzle, rows->reach, &found, error));
    return answer(context, &puzzle, limit, &rows->result, error);
}

Status hand_rows_begin(Context *context, HandRows *rows, Error *error) {
    RowTable *table = &rows->table;
    if (context->format == FORMAT_JSON) {
        TABLE_ADD(table, COL_HAND, COL_RULES, COL_TARGET, COL_SOLVABLE, COL_SOLUTION_COUNT,
                  COL_SOLUTIONS, COL_DIFFICULTY, COL_SOURCE);
    } else {
        TABLE_ADD(table, COL_RULES, COL_TARGET, COL_HAND, COL_SOLVABLE, COL_SOLUTION_COUNT,
                  COL_EXAMPLE, COL_DIFFICULTY, COL_ERROR);
        table_add_if(table, context->options.with_solutions, COL_SOLUTIONS);
        rows->limit = context->options.with_solutions ? rows->limit : 0;
    }
    table_add_if(table, context->options.within.is_given, COL_REACHED);
    table_add_if(table, context->options.within.is_given, COL_DISTANCE);
    table_add_steps(table, &context->options);
    return table_begin(table, context, error);
}

Status hand_rows_add(Context *context, HandRows *rows, const BatchRow *row, Error *error) {
    RowTable *table = &rows->table;
    const Result *result = &rows->result;
    table_set_row(table, row);
    if (!row->bad) {
        TRY(hand_rows_answer(context, rows, row, rows->limit ? rows->limit : 1, error));
        table_set_result(table, result);
        if (rows->limit == 0)
            table->cells[COL_SOLUTIONS] = solutions_value(&NOTHING_LISTED);
    }
    if (!row->bad && result->count > 0) {
        table->cells[COL_REACHED] = integer_value(result->puzzle.target);
        table->cells[COL_DISTANCE] =
            integer_value(llabs(result->puzzle.target - row->question.target));
    }
    table_write(table, row->kept);
    return HAND24_OK;
}

void hand_rows_end(HandRows *rows) {
    table_end(&rows->table);
    result_free(&rows->result);
}

Status print_steps_if_asked(Context *context, const Puzzle *puzzle, Error *error) {
    if (!context->options.with_steps)
        return HAND24_OK;
    Result result = {0};
    Status status = answer(context, puzzle, 1, &result, error);
    if (status == HAND24_OK && result.listed > 0) {
        WorkingText working;
        solution_working(&working, result.solutions[0], puzzle, "\n");
        sink_format(&context->out, "%s\n", working.text);
    }
    result_free(&result);
    return status;
}
