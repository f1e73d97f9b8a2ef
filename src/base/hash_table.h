/*
 * A hash table in memory, by open addressing. A slot is any struct that begins with its key, which
 * is some 64-bit words whose first is never 0. Lookups are inline, so that each use compiles to
 * code for its own size of slot.
 */
#ifndef BASE_HASH_TABLE_H
#define BASE_HASH_TABLE_H

#include "base/hash.h"

#include <stdbool.h>
#include <string.h>

/* Starts as all zeros. */
typedef struct {
    char *slots;
    size_t count;
    int bits; /* there are 2^bits slots */
} HashTable;

typedef struct {
    size_t bytes;
    size_t key_words;
} SlotForm;

/* For a struct whose first member is the array `key`. */
#define SLOT_FORM(Slot) ((SlotForm){sizeof(Slot), sizeof((Slot *)0)->key / sizeof(uint64_t)})

/* The slot that has this key, or the empty one where it belongs. The table has slots. */
static inline uint64_t *hash_table_place(const HashTable *table, SlotForm form,
                                         const uint64_t *key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < form.key_words; i++)
        hash = hash_quick(hash + key[i]);
    for (size_t at = (size_t)(hash >> (64 - table->bits));;
         at = (at + 1) & (((size_t)1 << table->bits) - 1)) {
        uint64_t *slot = (uint64_t *)(table->slots + at * form.bytes);
        if (slot[0] == 0 || memcmp(slot, key, form.key_words * sizeof *key) == 0)
            return slot;
    }
}

/* The slot that has this key, or NULL. It lasts until the table is changed. */
static inline const void *hash_table_find(const HashTable *table, SlotForm form,
                                          const uint64_t *key) {
    const uint64_t *slot = table->slots ? hash_table_place(table, form, key) : NULL;
    return slot && slot[0] ? slot : NULL;
}

/* Use hash_table_put. */
bool hash_table_grow(HashTable *table, SlotForm form);

/* Copies `slot` in, over any that has its key. False when memory runs out. */
static inline bool hash_table_put(HashTable *table, SlotForm form, const void *slot) {
    if (4 * (table->count + 1) > (size_t)3 << table->bits && !hash_table_grow(table, form))
        return false;
    uint64_t *place = hash_table_place(table, form, slot);
    table->count += place[0] == 0;
    memcpy(place, slot, form.bytes);
    return true;
}

static inline size_t hash_table_bytes(const HashTable *table, SlotForm form) {
    return table->slots ? form.bytes << table->bits : 0;
}

/* Both leave it empty and ready for use. The first keeps its slots. */
void hash_table_clear(HashTable *table, SlotForm form);
void hash_table_free(HashTable *table);

#endif
