#include "cli/row_table.h"

#define AS_INFO(name, spelling, type) {spelling, type},
static const char *const INFO[COLUMN_TOTAL][2] = {COLUMNS(AS_INFO)};

const char *column_name(ColumnId column) {
    return INFO[column][0];
}

const char *column_sql_type(ColumnId column) {
    return INFO[column][1];
}

void table_add(RowTable *table, const ColumnId *columns, size_t count) {
    memcpy(table->columns + table->count, columns, count * sizeof *columns);
    table->count += count;
}

void table_add_if(RowTable *table, bool is_wanted, ColumnId column) {
    table_add(table, &column, is_wanted);
}

void table_add_steps(RowTable *table, const Options *options) {
    table->with_steps = options->with_steps;
    table_add_if(table, options->with_steps, COL_STEPS);
}

static bool is_taken(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (names[i] && text_is(text_of(name), names[i]))
            return true;
    return false;
}

static const char *unique_name(const char *name, const char *const *names, size_t count,
                               Arena *arena) {
    while (name && is_taken(name, names, count)) {
        char *longer = arena_take(arena, sizeof "input_" + strlen(name));
        if (longer)
            stpcpy(stpcpy(longer, "input_"), name);
        name = longer;
    }
    return name;
}

Status table_begin(RowTable *table, Context *context, Error *error) {
    const char *const *kept =
        context->batch ? batch_kept_names(context->batch, &table->kept) : NULL;
    size_t total = table->kept + table->count;
    const char **names = arena_take_zeroed(&table->arena, total * sizeof *names);
    table->line = arena_take(&table->arena, total * sizeof *table->line);
    if (!names || !table->line)
        return NO_MEMORY(error);
    for (size_t i = 0; i < table->count; i++)
        names[table->kept + i] = column_name(table->columns[i]);
    for (size_t i = 0; kept && i < table->kept; i++)
        if (!(names[i] = unique_name(kept[i], names, total, &table->arena)))
            return NO_MEMORY(error);
    return rows_begin(&table->rows, &context->out, context->format, names, total, error);
}

void table_set_row(RowTable *table, const BatchRow *row) {
    Value *cells = table->cells;
    cells[COL_RULES] = row->lacks_rules ? null_value() : rules_value(row->question.rules);
    cells[COL_TARGET] = row->lacks_target ? null_value() : integer_value(row->question.target);
    cells[COL_HAND] = cards_value(&row->question.cards);
    if (row->bad) {
        table->error = text_of(row->error.message);
        cells[COL_ERROR] = text_value(&table->error);
    }
}

void table_set_result(RowTable *table, const Result *result) {
    Value *cells = table->cells;
    cells[COL_SOLVABLE] = truth_value(result->count > 0);
    cells[COL_SOLUTION_COUNT] = integer_value((int64_t)result->count);
    cells[COL_EXAMPLE] = example_value(result);
    cells[COL_DIFFICULTY] = difficulty_value(result);
    cells[COL_SOLUTIONS] = solutions_value(result);
    cells[COL_SOURCE] = word_value(result->from_database ? "database" : "live");
    table->steps.text[0] = '\0';
    if (table->with_steps && result->listed > 0)
        solution_working(&table->steps, result->solutions[0], &result->puzzle, STEP_SEPARATOR);
    cells[COL_STEPS] = steps_value(table->steps.text);
}

Status table_set_found(RowTable *table, const Cards *cards, const FindResult *found, Error *error) {
    Value *cells = table->cells;
    bool is_found = found->outcome == HAND24_FOUND;
    cells[COL_SOLVABLE] = found->outcome == HAND24_UNKNOWN ? null_value() : truth_value(is_found);
    cells[COL_STEPS] = steps_value("");
    if (!is_found)
        return HAND24_OK;
    table->formula = formula_text(&found->formula);
    table->example = text_of(table->formula.text);
    cells[COL_EXAMPLE] = text_value(&table->example);
    if (!table->with_steps)
        return HAND24_OK;
    free(table->formula_steps);
    table->formula_steps = formula_working(&found->formula, cards, STEP_SEPARATOR);
    cells[COL_STEPS] = steps_value(table->formula_steps);
    return table->formula_steps ? HAND24_OK : NO_MEMORY(error);
}

void table_take(RowTable *table, Value *values) {
    for (size_t i = 0; i < table->count; i++) {
        values[i] = table->cells[table->columns[i]];
        table->cells[table->columns[i]].kind = VALUE_NULL;
    }
}

void table_write(RowTable *table, const Text *kept) {
    for (size_t i = 0; i < table->kept; i++)
        table->line[i] = kept[i].bytes ? text_value(&kept[i]) : null_value();
    table_take(table, table->line + table->kept);
    rows_write(&table->rows, table->line);
}

void table_end(RowTable *table) {
    rows_end(&table->rows);
    arena_free(&table->arena);
    free(table->formula_steps);
    table->formula_steps = NULL;
}
