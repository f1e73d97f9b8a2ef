#include "cli/hand_rows.h"

static const char *const COLUMNS[] = {"rules",      "target",         "hand",
                                      "solvable",   "solution_count", "example",
                                      "difficulty", "error",          "solutions"};

enum { SOLVABLE = 3, SOLUTION_COUNT, EXAMPLE, DIFFICULTY, ERROR, SOLUTIONS };

static const Result NOTHING_LISTED;

Status hand_rows_begin(Context *context, HandRows *table, size_t listed, Error *error) {
    bool with_list = given(context, OPT_WITH_SOLUTIONS);
    table->limit = with_list ? listed : 0;
    return batch_rows_begin(context, &table->rows, COLUMNS, with_list ? SOLUTIONS + 1 : SOLUTIONS,
                            error);
}

Status hand_rows_add(Context *context, HandRows *table, const BatchRow *row, Error *error) {
    Value values[COUNT_OF(COLUMNS)];
    puzzle_values(row, values);
    if (row->bad) {
        Text message = text_of(row->error.message);
        for (size_t i = SOLVABLE; i < COUNT_OF(values); i++)
            values[i] = i == ERROR ? text_value(&message) : null_value();
        batch_rows_write(&table->rows, row->kept, values);
        return HAND24_OK;
    }
    Result *result = &table->result;
    TRY(engine_answer(context->engine, &row->puzzle, table->limit ? table->limit : 1, result,
                      error));
    values[SOLVABLE] = truth_value(result->count > 0);
    values[SOLUTION_COUNT] = integer_value((int64_t)result->count);
    values[EXAMPLE] = example_value(result);
    values[DIFFICULTY] = difficulty_value(result);
    values[ERROR] = null_value();
    values[SOLUTIONS] = solutions_value(table->limit ? result : &NOTHING_LISTED);
    batch_rows_write(&table->rows, row->kept, values);
    return HAND24_OK;
}

void hand_rows_end(HandRows *table) {
    batch_rows_end(&table->rows);
    result_free(&table->result);
}
