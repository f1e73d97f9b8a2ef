/*
 * Two ways to hold memory. An array grows with RESERVE. An arena hands out many small pieces, which
 * never move and are all released at once.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/text.h"

/* Use RESERVE. */
bool array_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size);

/* Makes room for `needed` items in a malloc'd array. False, with the array intact, if it cannot. */
#define RESERVE(items, capacity, needed)                                                           \
    ((needed) <= (capacity) || array_grow(&(items), &(capacity), (needed), sizeof *(items)))

/* Such an array of bytes. It starts as all zeros. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Bytes;

/* Adds `size` bytes for the caller to fill. NULL when memory runs out. */
static inline char *bytes_extend(Bytes *array, size_t size) {
    if (!RESERVE(array->bytes, array->capacity, array->length + size + 1))
        return NULL;
    array->length += size;
    return array->bytes + array->length - size;
}

static inline bool bytes_add(Bytes *array, Text text) {
    char *room = bytes_extend(array, text.length);
    if (room && text.length > 0)
        memcpy(room, text.bytes, text.length);
    return room;
}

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
