/*
 * The values that each part of a hand can make, without the expressions: for 3 and 8 they are 5,
 * 11, 24, 3/8 and 8/3. They come from cutting the part in two in every way, and joining each value
 * of one side with each of the other.
 *
 * A list is never sorted, and may hold a value twice. But it goes by the last step, sums first, so
 * that no expression is worked out twice in different orders. A sum is the term that holds the
 * lowest card, plus or minus the rest. A product is the same with factors. A quotient is one
 * product over another.
 *
 * Signs are dropped: wherever a value below zero would help, swapping one subtraction does as well.
 * That is not so from left to right, where they are kept.
 */
#ifndef SOLVE_REACH_LISTS_H
#define SOLVE_REACH_LISTS_H

#include "core/rules.h"
#include "core/targets.h"
#include "solve/reach/kernel.h"
#include "solve/shared/parts.h"

/* Which values a later step may take. A single card is in all four. */
typedef struct {
    Run all;
    Run terms;     /* of a sum: the products and the quotients */
    Run factors;   /* of a product: the sums */
    Run undivided; /* the sums and the products */
} ValueList;

typedef struct {
    Join *sums, *products, *quotients;
} Joins;

/* Starts as all zeros but for `is_made` and the pool's lanes, and is reused from hand to hand. */
typedef struct {
    Parts parts;
    Rules rules;
    Span missing;     /* the targets that are not yet made lie within it */
    uint8_t *is_made; /* by target */

    double bound_of[1 << MAX_REACH_SIZE]; /* on numerator + denominator of the part's values */
    double card_sum;
    const ReachKernel *kernel;
    bool has_fractions;
    Joins listing, marking;
    ValueList of[1 << MAX_REACH_SIZE];
    Run one;
    Pool pool;
} Lists;

/* A part that lacks just one card has a very long list, and only one use for it. */
static inline bool lists_keep(const Lists *lists, Part part) {
    return lists->parts.size_of[part] == 1 ||
           lists->parts.size_of[part] + 1 < lists->parts.hand.size;
}

/* Once the parts, the rules and `missing` are set, it empties the pool and chooses the lanes. */
void lists_begin(Lists *lists, Kernel kernel, bool with_fractions);

/* It goes to the end of the pool. The part's own parts have their lists. */
void lists_add(Lists *lists, Part part);

/* These mark the missing targets that a part's list holds, or that the sides of some cuts make. */
void lists_mark_part(Lists *lists, Part part);
void lists_mark_cuts(Lists *lists, Cuts cuts);

#endif
