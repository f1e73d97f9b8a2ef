#include "solve/bracket/catalog.h"

#include "base/hash.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Room for all sub-hands of a deck, or of the Countdown tiles. A block is 2 MiB. */
enum {
    SHELF_BITS = 15,
    SHELVES = 1 << SHELF_BITS,
    MOST_TABLES = SHELVES / 4 * 3,
    MOST_BLOCKS = 40
};

typedef struct {
    uint64_t key;
    const void *table;
} Item;

/* The items lie in a row, so that a catalog with few of them touches few pages. */
struct Catalog {
    pthread_mutex_t building;
    Arena arena;
    uint16_t count;
    atomic_bool is_full;
    _Atomic uint16_t shelves[SHELVES]; /* 1 + the index of an item that is complete, or 0 */
    Item items[MOST_TABLES];
};

Catalog *catalog_new(void) {
    Catalog *catalog = calloc(1, sizeof *catalog);
    if (catalog && pthread_mutex_init(&catalog->building, NULL) != 0) {
        free(catalog);
        return NULL;
    }
    return catalog;
}

void catalog_free(Catalog *catalog) {
    if (!catalog)
        return;
    pthread_mutex_destroy(&catalog->building);
    arena_free(&catalog->arena);
    free(catalog);
}

size_t catalog_bytes(const Catalog *catalog) {
    return catalog ? sizeof *catalog + catalog->arena.bytes : 0;
}

bool catalog_is_full(const Catalog *catalog) {
    return catalog->is_full;
}

uint64_t catalog_key(const Hand *cards, uint16_t kind) {
    enum { CARD_BITS = 10, SIZE_BITS = 3 };
    _Static_assert(MAX_CATALOG_CARDS * CARD_BITS + SIZE_BITS + 16 <= 64 &&
                       HAND24_MAX_CARD >> CARD_BITS == 0,
                   "a key fits");
    assert(cards->size <= MAX_CATALOG_CARDS);
    uint64_t key = kind;
    for (int i = 0; i < cards->size; i++)
        key = key << CARD_BITS | cards->cards[i];
    return key << SIZE_BITS | (uint64_t)cards->size;
}

/* NULL if there is none, and then `*shelf` is the empty one where the key belongs. */
static const void *look_for(Catalog *catalog, uint64_t key, size_t *shelf) {
    for (*shelf = (size_t)(hash_quick(key) >> (64 - SHELF_BITS));;
         *shelf = (*shelf + 1) % SHELVES) {
        uint16_t held = atomic_load(&catalog->shelves[*shelf]);
        if (held == 0 || catalog->items[held - 1].key == key)
            return held ? catalog->items[held - 1].table : NULL;
    }
}

const void *catalog_find(Catalog *catalog, uint64_t key) {
    return look_for(catalog, key, &(size_t){0});
}

const void *catalog_add(Catalog *catalog, uint64_t key, TableBuilder *build, const void *recipe,
                        Arena *overflow) {
    if (catalog->is_full) /* then there is nothing to wait for */
        return build(recipe, overflow);
    size_t shelf;
    pthread_mutex_lock(&catalog->building);
    const void *table = look_for(catalog, key, &shelf);
    if (!table && !catalog->is_full) {
        if ((table = build(recipe, &catalog->arena))) {
            catalog->items[catalog->count++] = (Item){key, table};
            atomic_store(&catalog->shelves[shelf], catalog->count);
        }
        catalog->is_full =
            !table || catalog->count == MOST_TABLES || catalog->arena.blocks >= MOST_BLOCKS;
    }
    pthread_mutex_unlock(&catalog->building);
    return table ? table : build(recipe, overflow);
}
