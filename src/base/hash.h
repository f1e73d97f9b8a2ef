/*
 * Hashes. Those that seeds and stored checksums depend on are xxHash, which is the same on every
 * platform. It is compiled in, because one more shared library would slow the start of every
 * lookup.
 */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t length, uint64_t seed);

/* Folds `value` into a running hash, the same way on every platform. */
uint64_t hash_add(uint64_t hash, uint64_t value);

/* Stirs `value` into the top bits, for tables in memory. */
static inline uint64_t hash_quick(uint64_t value) {
    return (value ^ value >> 32) * 0x9E3779B97F4A7C15U;
}

/* A seed for one who gives none. It has at most 15 digits, so that any program keeps it whole. */
uint64_t fresh_seed(void);

/* Seeded numbers that are the same on every platform. */
typedef struct {
    uint64_t seed;
    uint64_t rolls;
} Dice;

/* From 0 to one under `sides`. */
static inline uint64_t dice_roll(Dice *dice, uint64_t sides) {
    return hash_add(dice->seed, dice->rolls++) % sides;
}

#endif
