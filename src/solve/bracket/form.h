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
    /* In a table, for the first of the forms that have one value: */
    uint8_t alike; /* how many there are */
    uint8_t needs; /* a bit for each need (needs.h) that one of them could have */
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

/* The cores of a table that have the value of this one, which is the first of them. */
static inline FormList cores_like(const Form *first) {
    return (FormList){first, first->alike};
}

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

/* Whether the left or right part of `form` prints in brackets. They take no branch. */
static inline bool form_brackets_left(const Form *form) {
    bool is_product = !form_is_sum(form), left_is_sum = form_is_sum(form->left);
    return is_product & left_is_sum;
}

static inline bool form_brackets_right(const Form *form) {
    bool is_product = !form_is_sum(form), right_is_sum = form_is_sum(form->right);
    return right_is_sum | (is_product & (form->right->op != NO_OPERATOR));
}

/* Which index into a hand each card of a solution gets. Of equal cards the first comes first. */
typedef struct {
    int size;
    uint32_t ends; /* four bits at each first index: one past the last that the solution uses */
    uint8_t first[HAND24_MAX_CARD + 1]; /* by value */
} CardPlaces;

void card_places_set(CardPlaces *places, const Hand *hand);

/* For the solutions that use just the cards of this core, and of these spare cards (or NULL). */
void card_places_use(CardPlaces *places, const Form *core, const Form *spare);

/* The core as printed, then the `spare` cards (or NULL), which make 0 or 1. Others are left out. */
Solution form_to_solution(const Form *core, const Form *spare, const CardPlaces *places);

#endif
