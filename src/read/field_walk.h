/* This module visits the values of a record, and those within them, and knows the path of each. */
#ifndef READ_FIELD_WALK_H
#define READ_FIELD_WALK_H

#include "base/hash_table.h"
#include "read/record.h"

/* A value within a record. */
typedef struct Place {
    Json value;
    Text name;                  /* of its column or key; for an item, the step into its list */
    const struct Place *parent; /* NULL for a column itself */
    size_t column;
    int depth;
    bool in_list;
} Place;

/* Put it first in a struct of your own, for `visit` to find the rest. */
typedef struct Walk Walk;
struct Walk {
    bool (*visit)(Walk *walk, const Place *place); /* false to pass over what lies within */
    const char
        *item; /* the step to the first item of a list, which stands for all; or NULL for each */
    Scratch *scratch;
    const Record *record;
    bool skips_used; /* the hand and the answer, with all that lies within them */
};

void walk_record(Walk *walk);

/* As a flag would choose it. */
Buffer place_path(const Place *place);

/* What names hint at, since to work that out takes longer than to read a row. Starts as zeros. */
typedef struct {
    uint8_t by_column[MAX_FIELDS];
    size_t column_count; /* set it to 0 for a new header */
    HashTable by_name;   /* the owner frees it */
} KnownHints;

/* Bits of NameHint. An item has those of its list. */
unsigned place_hints(const Place *place, const Record *record, KnownHints *known);

#endif
