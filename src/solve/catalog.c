#include "solve/catalog.h"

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
    MOST_BLOCKS = 96
};

typedef struct {
    _Atomic uint64_t key; /* 0 until `table` is set */
    const void *table;
} Shelf;

struct Catalog {
    pthread_mutex_t building;
    Arena arena;
    size_t count;
    atomic_bool is_full;
    Shelf shelves[SHELVES];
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

uint64_t catalog_key(const Hand *cards, unsigned kind) {
    enum { CARD_BITS = 10, SIZE_BITS = 3 };
    _Static_assert(CATALOG_KIND_BITS + MAX_CATALOG_CARDS * CARD_BITS + SIZE_BITS <= 64 &&
                       HAND24_MAX_CARD >> CARD_BITS == 0,
                   "a key fits");
    assert(kind >> CATALOG_KIND_BITS == 0 && cards->size <= MAX_CATALOG_CARDS);
    uint64_t key = kind;
    for (int i = 0; i < cards->size; i++)
        key = key << CARD_BITS | cards->cards[i];
    return key << SIZE_BITS | (uint64_t)cards->size;
}

/* The shelf with this key, or the empty one where it belongs. */
static Shelf *find_shelf(Catalog *catalog, uint64_t key, bool *found) {
    for (size_t at = (size_t)(hash_quick(key) >> (64 - SHELF_BITS));; at = (at + 1) % SHELVES) {
        uint64_t held = atomic_load(&catalog->shelves[at].key);
        *found = held == key;
        if (*found || held == 0)
            return &catalog->shelves[at];
    }
}

const void *catalog_find(Catalog *catalog, uint64_t key) {
    bool found;
    const Shelf *shelf = find_shelf(catalog, key, &found);
    return found ? shelf->table : NULL;
}

const void *catalog_add(Catalog *catalog, uint64_t key, TableBuilder *build, const void *recipe,
                        Arena *overflow) {
    if (catalog->is_full) /* then there is nothing to wait for */
        return build(recipe, overflow);
    bool found;
    pthread_mutex_lock(&catalog->building);
    Shelf *shelf = find_shelf(catalog, key, &found);
    if (!found && !catalog->is_full) {
        shelf->table = build(recipe, &catalog->arena);
        if (shelf->table)
            atomic_store(&shelf->key, key);
        catalog->is_full = !shelf->table || ++catalog->count == MOST_TABLES ||
                           catalog->arena.blocks >= MOST_BLOCKS;
    }
    const void *table = shelf->table;
    pthread_mutex_unlock(&catalog->building);
    return table ? table : build(recipe, overflow);
}
