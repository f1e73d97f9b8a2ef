#include "game/pair_set.h"

#include "base/hash.h"

#include <assert.h>
#include <stdlib.h>

/* The hand is its size and then 10 bits a card, so 3 8 is 2 << 20 | 3 << 10 | 8. 0 is no hand. */
typedef struct Pair {
    uint64_t hand;
    int32_t number;
} Pair;

static Pair pair_of(const Hand *hand, int32_t number) {
    assert(hand->size <= MAX_LISTED_SIZE);
    Pair pair = {(uint64_t)hand->size, number};
    for (int i = 0; i < hand->size; i++)
        pair.hand = pair.hand << 10 | hand->cards[i];
    return pair;
}

static Pair *slot_for(const PairSet *set, Pair pair) {
    for (uint64_t at = hash_quick(hash_quick(pair.hand) + (uint64_t)pair.number) >> 32;; at++) {
        Pair *slot = &set->slots[at & (set->capacity - 1)];
        if (!slot->hand || (slot->hand == pair.hand && slot->number == pair.number))
            return slot;
    }
}

bool pair_set_has(const PairSet *set, const Hand *hand, int32_t number) {
    return set->count > 0 && slot_for(set, pair_of(hand, number))->hand;
}

Status pair_set_add(PairSet *set, const Hand *hand, int32_t number, Error *error) {
    if (set->count >= set->capacity / 4 * 3) {
        PairSet larger = {.capacity = set->capacity ? 2 * set->capacity : 64, .count = set->count};
        if (!(larger.slots = calloc(larger.capacity, sizeof(Pair))))
            return NO_MEMORY(error);
        for (size_t i = 0; i < set->capacity; i++)
            if (set->slots[i].hand)
                *slot_for(&larger, set->slots[i]) = set->slots[i];
        free(set->slots);
        *set = larger;
    }
    Pair pair = pair_of(hand, number);
    Pair *slot = slot_for(set, pair);
    set->count += !slot->hand;
    *slot = pair;
    return HAND24_OK;
}
