/*
 * Two ways to hold memory. An array grows with RESERVE. An arena hands out many small pieces, which
 * never move and are all released at once.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Use RESERVE. */
bool array_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size);

/* Makes room for `needed` items in a malloc'd array. False, with the array intact, if it cannot. */
#define RESERVE(items, capacity, needed)                                                           \
    ((needed) <= (capacity) || array_grow(&(items), &(capacity), (needed), sizeof *(items)))

/* Starts as all zeros. */
typedef struct {
    struct ArenaBlock *newest;
    size_t used; /* of the newest block */
    size_t blocks;
    size_t bytes; /* of all blocks */
} Arena;

/* NULL when memory runs out. What it returns never moves. */
void *arena_take(Arena *arena, size_t size);
void *arena_take_zeroed(Arena *arena, size_t size);

/* Shortens what was taken last, by a multiple of 8 bytes. */
void arena_give_back(Arena *arena, size_t size);

/* Releases all that was taken, and keeps one block for reuse. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#endif
