#include "core/tiles.h"

int64_t tile_deals(const Hand *hand) {
    int64_t deals = hand->size == TILES_DRAWN;
    for (int start = 0, end = 0; start < hand->size; start = end) {
        while (end < hand->size && hand->cards[end] == hand->cards[start])
            end++;
        int stock = 0;
        for (int tile = 0; tile < TILE_COUNT; tile++)
            stock += tile_value(tile) == hand->cards[start];
        deals *= end - start > stock ? 0 : end - start < stock ? 2 : 1;
    }
    return deals;
}

/* Fills the hand from `place` on with the lowest tiles from `tile` on. */
static bool fill_from(Hand *hand, int place, int tile) {
    if (tile + TILES_DRAWN - place > TILE_COUNT)
        return false;
    while (place < TILES_DRAWN)
        hand->cards[place++] = (uint16_t)tile_value(tile++);
    return true;
}

Hand tiles_first(void) {
    Hand hand = {.size = TILES_DRAWN};
    fill_from(&hand, 0, 0);
    return hand;
}

bool tiles_next(Hand *hand) {
    for (int place = TILES_DRAWN - 1; place >= 0; place--) {
        int tile = 0;
        while (tile < TILE_COUNT && tile_value(tile) <= hand->cards[place])
            tile++;
        if (fill_from(hand, place, tile))
            return true;
    }
    return false;
}
