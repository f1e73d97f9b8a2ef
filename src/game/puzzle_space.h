/* The hands that a puzzle set is drawn from, and the chance of each. */
#ifndef GAME_PUZZLE_SPACE_H
#define GAME_PUZZLE_SPACE_H

#include "base/hash.h"
#include "core/hand.h"
#include "core/rules.h"
#include "core/targets.h"

typedef hand24_puzzle_options PuzzleOptions;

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

Status space_check(const PuzzleOptions *options, Error *error);

Dealt space_draw(const PuzzleOptions *options, Dice *dice);
Dealt dealt_shuffled(const Hand *hand, Dice *dice);
Hand dealt_hand(const Dealt *dealt);

/* How many hands there are, roughly. */
double space_size(const PuzzleOptions *options);

/* Goes through all hands, from one of size 0. False after the last. */
bool space_next(const PuzzleOptions *options, Hand *hand);

/* In proportion to the chance of drawing this hand. */
double space_weight(const PuzzleOptions *options, const Hand *hand);

#endif
