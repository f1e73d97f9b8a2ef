#include "solve/catalog.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef _Atomic(const Table *) Shelf;

struct Catalog {
    pthread_mutex_t building;
    Arena arena;
    Shelf shelves[2][1 << 4 * MAX_TABLE_CARDS]; /* by `whole`, then by hand number */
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

const Table *catalog_find(Catalog *catalog, const Hand *cards, bool whole) {
    return atomic_load(&catalog->shelves[whole][hand_number(cards)]);
}

const Table *catalog_add(Catalog *catalog, const TableRecipe *recipe) {
    Shelf *shelf = &catalog->shelves[recipe->whole][hand_number(&recipe->cards)];
    pthread_mutex_lock(&catalog->building);
    if (!atomic_load(shelf))
        atomic_store(shelf, table_build(recipe, &catalog->arena));
    pthread_mutex_unlock(&catalog->building);
    return atomic_load(shelf);
}
