#include "solve/catalog.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Room for the 2,379 sub-hands of a deck under two rules, and as many again. A block is 2 MiB. */
enum {
    SHELF_BITS = 14,
    SHELVES = 1 << SHELF_BITS,
    MOST_TABLES = SHELVES / 4 * 3,
    MOST_BLOCKS = 64
};

typedef struct {
    _Atomic uint64_t key; /* 0 until `table` is set */
    const Table *table;
} Shelf;

struct Catalog {
    pthread_mutex_t building;
    Arena arena;
    size_t count;
    bool is_full; /* then for good, so that no shared table is built from one that is not */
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

/* Rules that allow the same steps have the same tables. */
static uint64_t key_of(const Hand *cards, Rules rules) {
    uint64_t key = (uint64_t)rules_operator_count(rules) << 1 | rules_allow_fractions(rules);
    for (int i = 0; i < cards->size; i++)
        key = key << 12 | cards->cards[i];
    return key << 4 | (uint64_t)cards->size;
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

const Table *catalog_find(Catalog *catalog, const Hand *cards, Rules rules) {
    bool found;
    const Shelf *shelf = find_shelf(catalog, key_of(cards, rules), &found);
    return found ? shelf->table : NULL;
}

const Table *catalog_add(Catalog *catalog, const TableRecipe *recipe) {
    uint64_t key = key_of(&recipe->cards, recipe->rules);
    bool found;
    pthread_mutex_lock(&catalog->building);
    Shelf *shelf = find_shelf(catalog, key, &found);
    if (!found && !catalog->is_full) {
        shelf->table = table_build(recipe, &catalog->arena);
        if (shelf->table)
            atomic_store(&shelf->key, key);
        catalog->is_full = !shelf->table || ++catalog->count == MOST_TABLES ||
                           catalog->arena.blocks >= MOST_BLOCKS;
    }
    const Table *table = shelf->table;
    pthread_mutex_unlock(&catalog->building);
    return table;
}
