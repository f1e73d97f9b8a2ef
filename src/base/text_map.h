/* Finds a number by a text, such as the place of a column by its name. */
#ifndef BASE_TEXT_MAP_H
#define BASE_TEXT_MAP_H

#include "base/hash_table.h"
#include "base/text.h"

/* Starts as all zeros. The bytes of its texts are the caller's, and must stay where they are. */
typedef struct {
    HashTable table;
} TextMap;

/* NULL if the text has no number. It lasts until the map is changed. */
const size_t *text_map_find(const TextMap *map, Text text);

/* Replaces any number that the text had. False when memory runs out. */
bool text_map_put(TextMap *map, Text text, size_t number);

void text_map_free(TextMap *map);

#endif
