/* Remembers the count, score and first solution of recent puzzles, in a fixed amount of memory. */
#ifndef ENGINE_CACHE_H
#define ENGINE_CACHE_H

#include "core/result.h"

/* Starts as all zeros. */
typedef struct {
    struct CacheSlot *slots;
    size_t count;
} Cache;

/* On a hit `result` lists its first solution, if it has one. */
bool cache_find(const Cache *cache, const Puzzle *puzzle, Result *result);

/* `result` must list its first solution. Without memory nothing is remembered. */
void cache_add(Cache *cache, const Result *result);

void cache_free(Cache *cache);

#endif
