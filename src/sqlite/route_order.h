/* Puts the puzzles of a route in the order of some of their keys, as SQL compares those. */
#ifndef SQLITE_ROUTE_ORDER_H
#define SQLITE_ROUTE_ORDER_H

#include "sqlite/route.h"

/* It holds them all. */
Status route_sort(Route *route, const Key *keys, size_t count, Error *error);

#endif
