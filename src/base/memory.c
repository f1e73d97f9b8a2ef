#include "base/memory.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { FIRST_BLOCK_SIZE = 128 << 10, BLOCK_SIZE = 2 << 20 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size;
    uint64_t space[];
} ArenaBlock;

bool array_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size) {
    size_t roomy = *capacity * 2 > needed ? *capacity * 2 : needed;
    if (roomy > SIZE_MAX / 2 / item_size)
        return false;
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, roomy * item_size);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = roomy;
    return true;
}

/* One huge page is quicker to get than a hundred small ones, and quicker to read all over. */
static ArenaBlock *new_block(size_t needed, bool is_first) {
    bool on_huge_pages = !is_first || sizeof(ArenaBlock) + needed > FIRST_BLOCK_SIZE;
    size_t size = on_huge_pages
                      ? (sizeof(ArenaBlock) + needed + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE
                      : FIRST_BLOCK_SIZE;
    void *memory = on_huge_pages ? NULL : malloc(size);
    if (on_huge_pages ? posix_memalign(&memory, BLOCK_SIZE, size) != 0 : !memory)
        return NULL;
    ArenaBlock *block = memory;
#ifdef MADV_HUGEPAGE
    if (on_huge_pages)
        madvise(block, size, MADV_HUGEPAGE);
#endif
    block->size = size - sizeof *block;
    return block;
}

void *arena_take(Arena *arena, size_t size) {
    size = (size + sizeof(uint64_t) - 1) & ~(sizeof(uint64_t) - 1);
    if (!arena->newest || size > arena->newest->size - arena->used) {
        ArenaBlock *block = new_block(size, !arena->newest);
        if (!block)
            return NULL;
        block->older = arena->newest;
        *arena = (Arena){block, 0, arena->blocks + 1, arena->bytes + block->size};
    }
    void *taken = (char *)arena->newest->space + arena->used;
    arena->used += size;
    return taken;
}

void *arena_take_zeroed(Arena *arena, size_t size) {
    void *taken = arena_take(arena, size);
    return taken ? memset(taken, 0, size) : NULL;
}

void arena_give_back(Arena *arena, size_t size) {
    assert(size <= arena->used && size % sizeof(uint64_t) == 0);
    arena->used -= size;
}

/* Frees all blocks but the first. */
static void shrink(Arena *arena, bool for_good) {
    while (arena->newest && arena->newest->older) {
        ArenaBlock *block = arena->newest;
        *arena = (Arena){block->older, 0, arena->blocks - 1, arena->bytes - block->size};
#ifdef MADV_HUGEPAGE
        /* malloc would hold on to most of the pages, and a catalog has very many. */
        if (for_good)
            madvise(block, sizeof *block + block->size, MADV_DONTNEED);
#endif
        free(block);
    }
    (void)for_good;
}

void arena_reset(Arena *arena) {
    /* An arena that has outgrown its small block would only do so again. */
    ArenaBlock *second = arena->newest;
    while (second && second->older && second->older->older)
        second = second->older;
    if (second && second->older && second->older->size < FIRST_BLOCK_SIZE) {
        arena->blocks--;
        arena->bytes -= second->older->size;
        free(second->older);
        second->older = NULL;
    }
    shrink(arena, false);
    arena->used = 0;
}

void arena_free(Arena *arena) {
    shrink(arena, true);
    free(arena->newest);
    *arena = (Arena){0};
}
