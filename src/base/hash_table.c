#include "base/hash_table.h"

#include <stdlib.h>

enum { FIRST_BITS = 7 };

bool hash_table_grow(HashTable *table, SlotForm form) {
    HashTable larger = {.count = table->count, .bits = table->slots ? table->bits + 1 : FIRST_BITS};
    larger.slots = calloc((size_t)1 << larger.bits, form.bytes);
    if (!larger.slots)
        return false;
    for (size_t i = 0; table->slots && i < (size_t)1 << table->bits; i++) {
        const uint64_t *slot = (const uint64_t *)(table->slots + i * form.bytes);
        if (slot[0])
            memcpy(hash_table_place(&larger, form, slot), slot, form.bytes);
    }
    free(table->slots);
    *table = larger;
    return true;
}

void hash_table_clear(HashTable *table, SlotForm form) {
    if (table->slots)
        memset(table->slots, 0, form.bytes << table->bits);
    table->count = 0;
}

void hash_table_free(HashTable *table) {
    free(table->slots);
    *table = (HashTable){0};
}
