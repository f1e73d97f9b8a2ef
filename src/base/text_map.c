#include "base/text_map.h"

typedef struct {
    uint64_t key[1];
    Text text;
    size_t number;
} Entry;

/* Where another text has the same hash, the next seed is tried. `key` is left as the text's own. */
static const Entry *find_entry(const TextMap *map, Text text, uint64_t *key) {
    for (uint64_t seed = 0;; seed++) {
        *key = hash_bytes(text.bytes, text.length, seed) | 1;
        const Entry *entry = hash_table_find(&map->table, SLOT_FORM(Entry), key);
        if (!entry || text_equals(entry->text, text))
            return entry;
    }
}

const size_t *text_map_find(const TextMap *map, Text text) {
    const Entry *entry = find_entry(map, text, &(uint64_t){0});
    return entry ? &entry->number : NULL;
}

bool text_map_put(TextMap *map, Text text, size_t number) {
    Entry entry = {.text = text, .number = number};
    find_entry(map, text, entry.key);
    return hash_table_put(&map->table, SLOT_FORM(Entry), &entry);
}

void text_map_free(TextMap *map) {
    hash_table_free(&map->table);
}
