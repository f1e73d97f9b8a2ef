/*
 * The slow solver for the bracketed rules: it builds every expression, then applies the definition.
 */
#ifndef SUPPORT_DEFINITION_H
#define SUPPORT_DEFINITION_H

#include "core/question.h"
#include "support/flattened.h"

/* Starts as all zeros; free `items`. */
typedef struct {
    Flattened *items;
    size_t count;
    size_t capacity;
} Expressions;

void expressions_add(Expressions *list, const Flattened *expression);

/* Sorts by name, and keeps one of each. */
void expressions_make_distinct(Expressions *list);

/* One core for each solution, sorted by name. Only their names and values may be read. */
Expressions definition_solve(const Puzzle *puzzle);

/* Sets `made[t]` for each target t up to `high` that is the value of any allowed expression. */
void definition_targets(const Hand *hand, Rules rules, int32_t high, bool *made);

#endif
