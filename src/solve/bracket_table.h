/*
 * Every core of a sub-hand of up to four cards, found by its value. A table is built from the
 * tables of smaller sub-hands, and never changes after that, so hands and threads can share it.
 *
 * Nearly every lookup is for a value that is not there. So a lookup first tests one bit of a
 * filter, and only then follows a slot to an entry.
 */
#ifndef SOLVE_BRACKET_TABLE_H
#define SOLVE_BRACKET_TABLE_H

#include "base/hash.h"
#include "base/memory.h"
#include "core/rules.h"
#include "solve/bracket_join.h"

enum { MAX_TABLE_CARDS = 4, FILTER_BITS_PER_SLOT_LOG2 = 4 };

typedef struct {
    Fraction value;
    FormList cores;
} Entry;

typedef struct {
    Entry *entries;
    size_t count;
    int shift;        /* takes a hash down to a bit of the filter */
    uint64_t *filter; /* 16 bits to a slot: most misses end here */
    uint16_t *slots;  /* 1 + an index into `entries`, or 0 */
} CoreTable;

/* Two sub-hands that together make up a larger one. They may be the same table. */
typedef struct {
    const CoreTable *first;
    const CoreTable *second;
} TablePair;

/* All that is needed to build a table. */
typedef struct {
    Hand cards;
    Rules rules;
    TablePair splits[1 << (MAX_TABLE_CARDS - 1)]; /* every way to cut the cards in two */
    size_t split_count;
} TableRecipe;

/* A TableBuilder for a TableRecipe. */
const void *table_build(const void *table_recipe, Arena *arena);

/*
 * Equal fractions with parts under 2^53 give the same double, reduced or not, so the search needs
 * no gcd. The double only picks the slot: table_probe decides, exactly.
 */
static inline uint64_t quotient_hash(double quotient) {
    uint64_t bits;
    memcpy(&bits, &quotient, sizeof bits);
    return hash_quick(bits);
}

static inline uint64_t value_hash(Fraction value) {
    return quotient_hash((double)value.numerator / (double)value.denominator);
}

static inline bool table_may_hold(const CoreTable *table, uint64_t hash) {
    uint64_t bit = hash >> table->shift;
    return table->filter[bit / 64] >> bit % 64 & 1;
}

static inline size_t table_slot_count(const CoreTable *table) {
    return (size_t)1 << (64 - table->shift - FILTER_BITS_PER_SLOT_LOG2);
}

/* Where the search for a value with this hash starts. */
static inline uint16_t *table_first_slot(const CoreTable *table, uint64_t hash) {
    return &table->slots[hash >> table->shift >> FILTER_BITS_PER_SLOT_LOG2];
}

/* The slot that holds `value`, or the empty one where it belongs. */
static inline uint16_t *table_find_slot(const CoreTable *table, Fraction value, uint64_t hash) {
    uint16_t *slot = table_first_slot(table, hash);
    for (; *slot; slot = table->slots +
                         ((size_t)(slot - table->slots + 1) & (table_slot_count(table) - 1))) {
        const Entry *entry = &table->entries[*slot - 1];
        /* With equal quotients the cross products are close, so wrapping is harmless. */
        if ((uint64_t)entry->value.numerator * (uint64_t)value.denominator ==
                (uint64_t)value.numerator * (uint64_t)entry->value.denominator &&
            value_hash(entry->value) == hash)
            break;
    }
    return slot;
}

/* `value` need not be reduced, but its parts are under 2^53. NULL if no core makes it. */
static inline const Entry *table_probe(const CoreTable *table, Fraction value, uint64_t hash) {
    uint16_t slot = *table_find_slot(table, value, hash);
    return slot ? &table->entries[slot - 1] : NULL;
}

#endif
