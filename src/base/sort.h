/*
 * A sort for pairs of numbers. It is many times as fast as qsort, since it calls nothing and has
 * few branches to mispredict, and the solvers sort in their inner loops.
 */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t major; /* under INT64_MAX */
    uint64_t minor;
} SortKey;

static inline bool sort_key_is_less(const SortKey *a, const SortKey *b) {
    return a->major < b->major + (a->minor < b->minor);
}

/* `keys` has room for twice `count`. Returns the half that ends up sorted. */
SortKey *sort_keys(SortKey *keys, size_t count);

#endif
