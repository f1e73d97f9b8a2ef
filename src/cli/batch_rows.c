#include "cli/batch_rows.h"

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

Status batch_rows_begin(Context *context, BatchRows *table, const char *const *columns,
                        size_t count, Error *error) {
    const char *const *kept =
        context->batch ? batch_kept_names(context->batch, &table->kept) : NULL;
    if (!kept)
        return rows_begin(&table->rows, &context->out, context->format, columns, count, error);
    size_t total = table->kept + count;
    const char **names = arena_take_zeroed(&table->arena, total * sizeof *names);
    table->values = arena_take(&table->arena, total * sizeof *table->values);
    if (!names || !table->values)
        return NO_MEMORY(error);
    memcpy(names + table->kept, columns, count * sizeof *names);
    for (size_t i = 0; i < table->kept; i++)
        if (!(names[i] = unique_name(kept[i], names, total, &table->arena)))
            return NO_MEMORY(error);
    return rows_begin(&table->rows, &context->out, context->format, names, total, error);
}

void batch_rows_write(BatchRows *table, const Text *kept, const Value *values) {
    if (table->kept > 0) {
        for (size_t i = 0; i < table->rows.count; i++)
            table->values[i] = i >= table->kept ? values[i - table->kept]
                               : kept[i].bytes  ? text_value(&kept[i])
                                                : null_value();
        values = table->values;
    }
    rows_write(&table->rows, values);
}

void batch_rows_end(BatchRows *table) {
    rows_end(&table->rows);
    arena_free(&table->arena);
}

void puzzle_values(const BatchRow *row, Value *values) {
    const Puzzle *puzzle = &row->puzzle;
    values[0] = row->rules_known ? rules_value(puzzle->rules) : null_value();
    values[1] = puzzle->target ? integer_value(puzzle->target) : null_value();
    values[2] = hand_value(&puzzle->hand);
}
