/* Countdown's 24 tiles: 1 to 10 twice each, and 25, 50, 75 and 100. A round draws six. */
#ifndef CORE_TILES_H
#define CORE_TILES_H

#include "core/hand.h"

enum { TILE_COUNT = 24, TILES_DRAWN = 6, TILE_SETS = 13243 };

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
