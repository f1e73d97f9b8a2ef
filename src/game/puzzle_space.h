/* The hands that a puzzle set is drawn from, and the chance of each. */
#ifndef GAME_PUZZLE_SPACE_H
#define GAME_PUZZLE_SPACE_H

#include "base/hash.h"
#include "core/hand_list.h"
#include "core/rules.h"
#include "core/targets.h"

typedef hand24_puzzle_options PuzzleOptions;

/* For options whose `sizes` is 0. */
enum { USUAL_PUZZLE_SIZES = 1 << 3 | 1 << 4 };

/* Seeded numbers that are the same on every platform. */
typedef struct {
    uint64_t seed;
    uint64_t rolls;
} Dice;

/* From 0 to one under `sides`. */
static inline uint64_t dice_roll(Dice *dice, uint64_t sides) {
    return hash_add(dice->seed, dice->rolls++) % sides;
}

/* Numbers in the order in which they were drawn. */
typedef struct {
    int size;
    int numbers[MAX_REACH_SIZE];
} Dealt;

typedef struct {
    Deck deck;
    unsigned sizes;
    double hands;                     /* how many there are, roughly */
    int count;                        /* of the deck's cards */
    int numbers[HAND24_MAX_CARD + 1]; /* of a deck of numbers: each of them */
} Space;

/* With a NULL deck, that of the options: the tiles, or a range of numbers. */
Status space_make(const PuzzleOptions *options, const Deck *deck, Space *space, Error *error);

Dealt space_draw(const Space *space, Dice *dice);
Dealt dealt_shuffled(const Hand *hand, Dice *dice);
Hand dealt_hand(const Dealt *dealt);

/* In proportion to the chance of drawing this hand. */
double space_weight(const Space *space, const Hand *hand);

#endif
