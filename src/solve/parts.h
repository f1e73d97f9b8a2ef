/*
 * The parts of one hand, and the ways to cut a part in two. Equal cards are interchangeable, so 3 3
 * 8 has just one part with a single 3, and the solvers do no work twice.
 */
#ifndef SOLVE_PARTS_H
#define SOLVE_PARTS_H

#include "core/hand.h"

/* Some cards of the hand: bit i is card i. Of equal cards a part always holds the first ones. */
typedef unsigned Part;

enum { MAX_PARTS = 1 << MAX_CARDS };

typedef struct {
    Hand hand;
    Part all;
    uint8_t part_of[MAX_PARTS]; /* for any set of cards, the part with the same values */
    uint8_t size_of[MAX_PARTS];
} Parts;

/* Start with `small` 0. */
typedef struct {
    Part small;
    Part large;
} Cut;

void parts_begin(Parts *parts, const Hand *hand);

/* Steps to the next cut of `part`; each pair of sides comes once. */
bool parts_next_cut(const Parts *parts, Part part, Cut *cut);

Hand parts_cards(const Parts *parts, Part part);

static inline Part parts_rest(const Parts *parts, Part part, Part taken) {
    return parts->part_of[part ^ taken];
}

#endif
