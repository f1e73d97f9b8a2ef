/*
 * Every core of a sub-hand of up to four cards, found by its value. A table is built from the
 * tables of smaller sub-hands, and never changes after that, so hands and threads can share it.
 *
 * Nearly every lookup is for a value that is not there. So a lookup first tests one bit of a
 * filter, and only then follows a slot to the cores. A sketch is a table that has only the filter,
 * and takes a twentieth of the time to make.
 */
#ifndef SOLVE_BRACKET_TABLE_H
#define SOLVE_BRACKET_TABLE_H

#include "base/memory.h"
#include "core/rules.h"
#include "solve/bracket/join.h"
#include "solve/bracket/needs.h"

enum { MAX_TABLE_CARDS = 4, FILTER_BITS_PER_SLOT_LOG2 = 4, FEWEST_FILTER_BITS_LOG2 = 10 };

/* A slot is 0, or some bits of a value's hash over 1 + the index of its first core. */
enum { SLOT_INDEX_BITS = 10, SLOT_INDEX = (1 << SLOT_INDEX_BITS) - 1 };

typedef struct {
    const Form *first, *end; /* those of equal value side by side */
    int shift;               /* takes a hash down to a bit of the filter */
    uint16_t *slots;         /* NULL in a sketch */
    uint32_t filter[];
} CoreTable;

/*
 * Adds the cores that two sub-hands make together. They may be the same table. False when memory
 * runs out.
 */
bool tables_join(const CoreTable *first, const CoreTable *second, Rules rules, FormBuffer *cores);

/* A TableBuilder for a FormBuffer with all cores of a sub-hand. */
const void *table_build(const void *form_buffer, Arena *arena);

/* NULL when memory runs out. */
const CoreTable *table_sketch(const Hand *cards, Rules rules, Arena *arena);

typedef uint32_t ValueHash;
#define HASH_FACTOR 0x9E3779B1U

/*
 * Equal fractions with parts under 2^53 give the same quotient, reduced or not, so the search needs
 * no gcd. The quotient only picks the slot: table_find_slot decides, exactly.
 */
static inline ValueHash quotient_hash(double quotient) {
    float rounded = (float)quotient;
    uint32_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    return bits * HASH_FACTOR;
}

static inline ValueHash value_hash(Fraction value) {
    return quotient_hash(fraction_as_double(value));
}

static inline bool table_may_hold(const CoreTable *table, ValueHash hash) {
    uint32_t bit = hash >> table->shift;
    return table->filter[bit / 32] >> bit % 32 & 1;
}

static inline size_t table_slot_count(const CoreTable *table) {
    return (size_t)1 << (32 - table->shift - FILTER_BITS_PER_SLOT_LOG2);
}

/* Where the search for a value with this hash starts. */
static inline uint16_t *table_first_slot(const CoreTable *table, ValueHash hash) {
    return &table->slots[hash >> table->shift >> FILTER_BITS_PER_SLOT_LOG2];
}

static inline uint16_t *table_next_slot(const CoreTable *table, const uint16_t *slot) {
    return table->slots + ((size_t)(slot - table->slots + 1) & (table_slot_count(table) - 1));
}

/* The six bits of the hash below those that choose the slot. */
static inline unsigned table_tag(const CoreTable *table, ValueHash hash) {
    enum { TAG_BITS = 16 - SLOT_INDEX_BITS };
    return (uint16_t)(hash >> (table->shift + FILTER_BITS_PER_SLOT_LOG2 - TAG_BITS)
                                  << SLOT_INDEX_BITS);
}

/* The first from `slot` on that is empty or may hold a value with this hash. It reads no core. */
static inline uint16_t *table_likely_slot(const CoreTable *table, uint16_t *slot, ValueHash hash) {
    while (*slot && (*slot ^ table_tag(table, hash)) > SLOT_INDEX)
        slot = table_next_slot(table, slot);
    return slot;
}

static inline const Form *table_core_in(const CoreTable *table, uint16_t slot) {
    return &table->first[(slot & SLOT_INDEX) - 1];
}

/* Cross products that round to the same double are too close to wrap to the same in error. */
static inline bool values_are_equal(Fraction a, Fraction b) {
    return (uint64_t)a.numerator * (uint64_t)b.denominator ==
               (uint64_t)b.numerator * (uint64_t)a.denominator &&
           (double)a.numerator * (double)b.denominator ==
               (double)b.numerator * (double)a.denominator;
}

/*
 * From `slot` on, the one that holds `value`, or the empty one where it belongs. The value
 * need not be reduced, but its parts are under 2^53.
 */
static inline uint16_t *table_find_slot(const CoreTable *table, uint16_t *slot, Fraction value,
                                        ValueHash hash) {
    while (*slot && !values_are_equal(table_core_in(table, *slot)->value, value))
        slot = table_likely_slot(table, table_next_slot(table, slot), hash);
    return slot;
}

static inline FormList table_cores_in(const CoreTable *table, uint16_t slot) {
    return slot ? cores_like(table_core_in(table, slot)) : (FormList){0};
}

#endif
