/*
 * The values that a sub-hand can make, without the expressions: for 3 and 8 they are 5, 11, 24, 3/8
 * and 8/3. They come from cutting the cards in two in every way, and joining each value of one side
 * with each of the other.
 *
 * Signs are dropped: wherever a value below zero would help, swapping one subtraction does as well.
 * The values are grouped by denominator, because that decides which of them can make a whole number
 * together.
 */
#ifndef SOLVE_REACH_VALUES_H
#define SOLVE_REACH_VALUES_H

#include "base/memory.h"
#include "base/sort.h"
#include "core/rules.h"

enum { LOW_WORDS = 33, LOW_LIMIT = 64 * LOW_WORDS };

/*
 * A number that is ready to divide others by. An odd number has an inverse modulo 2^64, and
 * multiplying by that is the same as dividing, wherever there is no remainder. It is far quicker.
 */
typedef struct {
    uint64_t value;
    uint64_t inverse; /* of its odd part */
} Divisor;

static inline Divisor divisor_of(uint64_t value) {
    uint64_t odd = value >> __builtin_ctzll(value);
    uint64_t inverse = 3 * odd ^ 2;
    for (int correct_bits = 5; correct_bits < 64; correct_bits *= 2)
        inverse *= 2 - odd * inverse;
    return (Divisor){value, inverse};
}

/* The quotient if there is no remainder; else a number over 2^64 / divisor. */
static inline uint64_t divide_exactly(uint64_t dividend, Divisor divisor) {
    uint64_t product = dividend * divisor.inverse;
    int twos = __builtin_ctzll(divisor.value);
    return product >> twos | product << (-twos & 63);
}

/* Fractions in lowest terms with one denominator, in ascending order. */
typedef struct {
    Divisor denominator;
    const uint64_t *numerators;
    size_t count;
} Group;

/* By ascending denominator. */
typedef struct {
    const Group *groups;
    size_t count;
} Groups;

typedef struct {
    Groups values;      /* the first group is the whole numbers, even if there are none */
    Groups reciprocals; /* of those, where the rules can divide by them */
    /* Without brackets: the values of an open term, which one more card can extend. Signed. */
    const int64_t *terms;
    size_t term_count;
    uint64_t low[LOW_WORDS]; /* a bit for each small whole number */
} Values;

/* One way to cut some cards in two. */
typedef struct {
    const Values *small;
    const Values *large;
    int card; /* the small side, if it is one card; else -1 */
} ValuesCut;

/* Without brackets, what a term becomes with one more card. Returns how many it wrote: up to 4. */
static inline size_t extend_term(int64_t term, int64_t card, Rules rules, int64_t *out) {
    size_t count = 0;
    if (rules_go_left_to_right(rules)) {
        out[count++] = term + card;
        out[count++] = term - card;
    }
    if (rules_allow(rules, OP_MULTIPLY))
        out[count++] = term * card;
    if (rules_allow(rules, OP_DIVIDE) && card > 0)
        out[count++] = term / card;
    return count;
}

/*
 * A hand has at most six cards, so a value of five cards is only ever joined with one more card.
 * Five cards have very many values, and only those that some card could turn into a target are
 * kept.
 */
typedef struct {
    uint64_t highest_target; /* 0 to keep all */
    uint64_t highest_card;
} Pruning;

/* A table as it is being made. It starts as all zeros, and is reused from table to table. */
typedef struct {
    Rules rules;
    Pruning pruning;
    SortKey *keys;
    size_t key_count, key_capacity;
    uint64_t *bits; /* all 0 between tables */
    size_t bit_capacity;
    uint64_t *numbers;
    size_t number_count, number_capacity;
    Group *groups; /* `numbers` holds the terms, and then the numerators of each of these */
    size_t group_count, group_capacity;
    size_t value_groups, term_count;
} ValuesDraft;

/* With no cuts, the values of `card`. False when memory runs out. */
bool values_draft(ValuesDraft *draft, int card, const ValuesCut *cuts, size_t cut_count);

/* A TableBuilder that makes Values from a ValuesDraft. */
const void *values_build(const void *values_draft, Arena *arena);

void values_draft_free(ValuesDraft *draft);
size_t values_draft_bytes(const ValuesDraft *draft);

#endif
