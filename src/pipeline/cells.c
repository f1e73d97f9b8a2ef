#include "pipeline/cells.h"

Status cells_of_result(Maker *maker, const Result *result, Error *error) {
    Value *cells = maker->cells;
    cells[COL_STEPS] = steps_value("");
    if (maker_has(maker, COL_STEPS) && result->listed > 0) {
        WorkingText *steps = arena_take(&maker->arena, sizeof *steps);
        if (!steps)
            return NO_MEMORY(error);
        solution_working(steps, result->solutions[0], &result->puzzle, STEP_SEPARATOR);
        cells[COL_STEPS] = steps_value(steps->text);
    }
    cells[COL_SOLVABLE] = truth_value(result->count > 0);
    cells[COL_SOLUTION_COUNT] = integer_value((int64_t)result->count);
    cells[COL_EXAMPLE] = example_value(result);
    cells[COL_DIFFICULTY] = difficulty_value(result);
    cells[COL_SOLUTIONS] = solutions_value(result);
    cells[COL_SOURCE] = word_value(result->from_database ? "database" : "live");
    return HAND24_OK;
}

void cells_of_structure(Maker *maker, const Structure *structure) {
    Value *cells = maker->cells;
    cells[COL_CORE] = word_value(structure->core.text);
    cells[COL_SPARE] = hand_value(&structure->spare);
    cells[COL_SHAPE] = word_value(structure->shape.text);
    cells[COL_FRACTIONS] = truth_value(structure->has_fractions);
    if (structure->has_steps) {
        cells[COL_LAST_OPERATOR] = word_value(operator_name(structure->last_operator));
        cells[COL_LARGEST] = real_value(fraction_as_double(structure->largest));
    }
}

/* A terminated copy that lasts as long as the task. NULL for NULL, or when memory runs out. */
static Text *copy_for_task(Maker *maker, const char *string) {
    Text *copy = string ? arena_take(&maker->arena, sizeof *copy + strlen(string) + 1) : NULL;
    if (copy)
        *copy = text_of(memcpy(copy + 1, string, strlen(string) + 1));
    return copy;
}

Status cells_of_finding(Maker *maker, const Cards *cards, const FindResult *found, Error *error) {
    Value *cells = maker->cells;
    bool is_found = found->outcome == HAND24_FOUND;
    cells[COL_SOLVABLE] = found->outcome == HAND24_UNKNOWN ? null_value() : truth_value(is_found);
    cells[COL_STEPS] = steps_value("");
    if (!is_found)
        return HAND24_OK;
    const Text *copy = copy_for_task(maker, formula_text(&found->formula).text);
    cells[COL_EXAMPLE] = text_value(copy);
    if (copy && maker_has(maker, COL_STEPS)) {
        char *working = formula_working(&found->formula, cards, STEP_SEPARATOR);
        copy = copy_for_task(maker, working);
        cells[COL_STEPS] = steps_value(copy ? copy->bytes : "");
        free(working);
    }
    return copy ? HAND24_OK : NO_MEMORY(error);
}
