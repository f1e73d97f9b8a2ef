#include "core/deck.h"

enum { SUITS = 4 };

Hand hand_first(int size) {
    Hand hand = {.size = size};
    for (int i = 0; i < size; i++)
        hand.cards[i] = 1;
    return hand;
}

bool hand_next(Hand *hand) {
    int at = hand->size - 1;
    while (at >= 0 && hand->cards[at] == RANKS)
        at--;
    if (at < 0)
        return false;
    hand->cards[at]++;
    for (int i = at + 1; i < hand->size; i++)
        hand->cards[i] = hand->cards[at];
    return true;
}

static int64_t choose(int from, int taken) {
    int64_t ways = 1;
    for (int i = 0; i < taken; i++)
        ways = ways * (from - i) / (i + 1);
    return ways;
}

size_t hands_of_size(int size) {
    return (size_t)choose(RANKS + size - 1, size);
}

int64_t hand_deals(const Hand *hand) {
    int64_t deals = 1;
    for (int start = 0, end = 0; start < hand->size; start = end) {
        while (end < hand->size && hand->cards[end] == hand->cards[start])
            end++;
        deals *= choose(SUITS, end - start);
    }
    return deals;
}

int64_t deals_of_size(int size) {
    return choose(RANKS * SUITS, size);
}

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
