/*
 * The parts of one hand, and the ways to cut a part in two. Equal cards are interchangeable, so
 * 3 3 8 has just one part with a single 3, and the solvers do no work twice.
 */
#ifndef SOLVE_SHARED_PARTS_H
#define SOLVE_SHARED_PARTS_H

#include "core/hand.h"

/* Some cards of the hand: bit i is card i. Of equal cards a part always holds the first ones. */
typedef unsigned Part;

/* Of all parts together. In a cut each of eight cards is on either side, or on neither. */
enum { MAX_PARTS = 1 << MAX_CARDS, MAX_CUTS = 6561 / 2 };
_Static_assert(MAX_CARDS == 8, "6561 is 3 to that power");

typedef struct {
    uint8_t small;
    uint8_t large;
} Cut;

typedef struct {
    const Cut *first, *end;
} Cuts;

/* Starts as all zeros. It depends only on which cards are equal, so most hands can reuse it. */
typedef struct {
    Hand hand;
    Part all;
    Part repeats;               /* the cards that equal the one before */
    uint8_t part_of[MAX_PARTS]; /* for any set of cards, the part with the same values */
    uint8_t size_of[MAX_PARTS];
    Cuts cuts_of[MAX_PARTS]; /* where they have been asked for */
    Cut cuts[MAX_CUTS];
    size_t cut_count;
} Parts;

void parts_begin(Parts *parts, const Hand *hand);

/* Use parts_cuts. */
void parts_list_cuts(Parts *parts, Part part);

/* Each pair of sides comes once. They last until the next hand. */
static inline Cuts parts_cuts(Parts *parts, Part part) {
    if (!parts->cuts_of[part].first)
        parts_list_cuts(parts, part);
    return parts->cuts_of[part];
}

Hand parts_cards(const Parts *parts, Part part);

static inline Part parts_rest(const Parts *parts, Part part, Part taken) {
    return parts->part_of[part ^ taken];
}

#endif
