/*
 * The tables of sub-hands, built on first use and shared by all later hands, until it is full.
 * Any number of threads may use one.
 */
#ifndef SOLVE_CATALOG_H
#define SOLVE_CATALOG_H

#include "solve/table.h"

typedef struct Catalog Catalog;

/* NULL when memory runs out. */
Catalog *catalog_new(void);
void catalog_free(Catalog *catalog);

/* NULL if the table has not been built yet. */
const Table *catalog_find(Catalog *catalog, const Hand *cards, Rules rules);

/* Builds the table, unless another thread just has. NULL when it is full, or memory runs out. */
const Table *catalog_add(Catalog *catalog, const TableRecipe *recipe);

#endif
