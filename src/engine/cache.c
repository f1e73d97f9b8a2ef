#include "engine/cache.h"

#include "base/hash.h"

/* Room for every hand of the default database, under all three rules. */
enum { SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS, MOST_USED = SLOTS / 4 * 3 };

typedef struct CacheSlot {
    Puzzle puzzle;  /* of size 0 in an empty slot */
    uint32_t count; /* eight cards have fewer than 2^30 expressions */
    uint32_t difficulty;
    bool from_database;
    Solution first;
} CacheSlot;

static CacheSlot *find_slot(const Cache *cache, const Puzzle *puzzle) {
    uint64_t cards[2];
    memcpy(cards, puzzle->hand.cards, sizeof cards);
    uint64_t hash = hash_quick((uint64_t)puzzle->target << 8 ^ puzzle->rules);
    hash = hash_quick(hash_quick(hash + cards[0]) + cards[1]);
    for (size_t at = (size_t)(hash >> (64 - SLOT_BITS));; at = (at + 1) % SLOTS) {
        const Puzzle *held = &cache->slots[at].puzzle;
        if (held->hand.size == 0 ||
            (memcmp(held->hand.cards, cards, sizeof cards) == 0 &&
             held->hand.size == puzzle->hand.size && held->rules == puzzle->rules &&
             held->target == puzzle->target))
            return &cache->slots[at];
    }
}

bool cache_find(const Cache *cache, const Puzzle *puzzle, Result *result) {
    const CacheSlot *slot = cache->slots ? find_slot(cache, puzzle) : NULL;
    if (!slot || slot->puzzle.hand.size == 0 || !result_reserve(result, 1))
        return false;
    result_begin(result, puzzle);
    result->count = slot->count;
    result->difficulty = slot->difficulty;
    result->from_database = slot->from_database;
    result->solutions[0] = slot->first;
    result->listed = slot->count > 0;
    return true;
}

void cache_add(Cache *cache, const Result *result) {
    if (!cache->slots && !(cache->slots = calloc(SLOTS, sizeof *cache->slots)))
        return;
    if (cache->count == MOST_USED) {
        memset(cache->slots, 0, SLOTS * sizeof *cache->slots);
        cache->count = 0;
    }
    *find_slot(cache, &result->puzzle) =
        (CacheSlot){result->puzzle, (uint32_t)result->count, result->difficulty,
                    result->from_database, result->count ? result->solutions[0] : 0};
    cache->count++;
}

void cache_free(Cache *cache) {
    free(cache->slots);
}
