/*
 * Which hands there are, and in how many ways each can be dealt: from 52 playing cards, or from
 * Countdown's tiles.
 */
#ifndef CORE_DECK_H
#define CORE_DECK_H

#include "core/hand.h"

/* These go through all hands of one size and ranks 1 to 13, in ascending order. */
Hand hand_first(int size);
bool hand_next(Hand *hand);
size_t hands_of_size(int size);

/* The ways to draw this hand, or any hand of this size, from one deck. */
int64_t hand_deals(const Hand *hand);
int64_t deals_of_size(int size);

/* Countdown has 24 tiles: 1 to 10 twice each, and 25, 50, 75 and 100. A round draws six. */
enum { TILE_COUNT = 24, TILES_DRAWN = 6, TILE_SETS = 13243 };

/* The targets of the television game. */
enum { LOWEST_TILE_TARGET = 101, HIGHEST_TILE_TARGET = 999 };

/* In ascending order. */
static inline int tile_value(int tile) {
    return tile < 20 ? tile / 2 + 1 : 25 * (tile - 19);
}

/* The ways to draw this hand: 0 if it is no set of tiles. */
int64_t tile_deals(const Hand *hand);

/* These go through the sets in ascending order. */
Hand tiles_first(void);
bool tiles_next(Hand *hand);

#endif
