/*
 * Builds a larger form from two smaller ones, and prices it for the difficulty model as it is made.
 * Of all the ways to join two cores, it keeps just those that are in the order of form.h
 * and have no idle part, such as `*1` or `+3-3`.
 */
#ifndef SOLVE_BRACKET_JOIN_H
#define SOLVE_BRACKET_JOIN_H

#include "core/rules.h"
#include "solve/bracket/form.h"

/* `left op right`, which is known to equal `value`. It need not be a core. */
Form form_join(const Form *left, Operator op, const Form *right, Fraction value);

/*
 * Adds each `left op right` that is the tree of a core, and with `both_ways` each `right + left` or
 * `right * left` too. They all equal `value`, which is positive. False when memory runs out.
 */
bool forms_join_cores(FormList lefts, Operator op, FormList rights, bool both_ways, Fraction value,
                      FormBuffer *buffer);

/* The same for the cores of two tables, by every operator. The buffer has room for them. */
void forms_join_all(FormList lefts, FormList rights, Rules rules, FormBuffer *buffer);

#endif
