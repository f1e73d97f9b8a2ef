/*
 * Keeps the tables of sub-hands. Many hands have sub-hands in common, so a table that is added
 * is shared by all later hands, until the catalog is full. A table never changes. Any
 * number of threads may use one catalog, and finding a table takes no lock.
 */
#ifndef SOLVE_BRACKET_CATALOG_H
#define SOLVE_BRACKET_CATALOG_H

#include "base/memory.h"
#include "core/hand.h"

typedef struct Catalog Catalog;

enum { MAX_CATALOG_CARDS = 4 };

/* NULL when memory runs out. */
Catalog *catalog_new(void);
void catalog_free(Catalog *catalog);

/* Takes NULL too. Only while no other thread is adding. */
size_t catalog_bytes(const Catalog *catalog);

/* Once it is, it stays so. */
bool catalog_is_full(const Catalog *catalog);

/* `kind` tells tables of the same cards apart. */
uint64_t catalog_key(const Hand *cards, uint16_t kind);

/* NULL if the table has not been built yet. */
const void *catalog_find(Catalog *catalog, uint64_t key);

/* Returns NULL when memory runs out. */
typedef const void *TableBuilder(const void *recipe, Arena *arena);

/*
 * Builds the table, unless another thread just has. Once the catalog is full, tables go to
 * `overflow` instead: for good, so that no shared table points into one that is not.
 */
const void *catalog_add(Catalog *catalog, uint64_t key, TableBuilder *build, const void *recipe,
                        Arena *overflow);

#endif
