/*
 * A form is an expression as a tree. Forms are built so that each core (docs/rules.md) has exactly
 * one, which is why the solver never has duplicates to remove.
 *
 * A sum leans left, as ((a + b) - c) - d does: first its added terms in ascending order, then its
 * subtracted terms in ascending order. A product does the same with its factors. The left part of
 * such a tree is again a core with a positive value, and a whole one if the core is whole. So every
 * core can be built from two smaller cores.
 */
#ifndef SOLVE_BRACKET_FORM_H
#define SOLVE_BRACKET_FORM_H

#include "core/fraction.h"
#include "core/solution.h"

enum { NO_OPERATOR = OPERATOR_COUNT };

typedef struct Form {
    Fraction value;
    const struct Form *left; /* NULL for a card */
    const struct Form *right;
    int32_t cost; /* of all its steps, to a person */
    uint8_t op;   /* NO_OPERATOR for a card */
    uint8_t size; /* in cards */
} Form;

/* Forms that have the same value and use the same cards. */
typedef struct {
    const Form *forms;
    size_t count;
} FormList;

/* Forms being gathered. */
typedef struct {
    Form *forms;
    size_t count;
    size_t capacity;
} FormBuffer;

static inline bool form_is_card(const Form *form) {
    return !form->left;
}

static inline bool form_is_sum(const Form *form) {
    return form->op <= OP_SUBTRACT;
}

/* True when `form` is a sum and `op` is + or -, or it is a product and `op` is * or /. */
static inline bool form_chains_with(const Form *form, Operator op) {
    return form->op / 2U == op / 2U;
}

static inline Form form_card(int card) {
    return (Form){.value = fraction_of(card), .op = NO_OPERATOR, .size = 1};
}

/* Whether the left or right part of `form` prints in brackets. */
bool form_brackets_left(const Form *form);
bool form_brackets_right(const Form *form);

/* For each card of a hand, by its value, the first index that it has. */
typedef struct {
    int size;
    uint8_t first[HAND24_MAX_CARD + 1];
} CardPlaces;

void card_places_set(CardPlaces *places, const Hand *hand);

/* The core as printed, then the `spare` cards (or NULL), which make 0 or 1. Others are left out. */
Solution form_to_solution(const Form *core, const Form *spare, const CardPlaces *places);

#endif
