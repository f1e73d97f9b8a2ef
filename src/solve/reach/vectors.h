/*
 * The arithmetic of a reach kernel, in the compilers' vector extensions. The file that includes it
 * gives KERNEL_NAME and KERNEL_ATTRIBUTES; `Lane`, and `Whole` of the same width; `Lanes` and
 * `Bits`, with LANE_COUNT of those; ALL_WHOLE, from which on a lane has no room for a fraction;
 * and:
 *
 *   nearest(values)
 *       rounds values that are not negative to whole numbers
 *   pack(out, values, wanted, live)
 *       writes those of the first `live` values that are wanted, and returns their end
 */
#include "solve/shared/lanes.h"

enum { SIFT_SLOTS = 2048 };

VECTOR_HELPER Lanes spread(Lane value) {
    return value - (Lanes){0};
}

VECTOR_HELPER Bits sign_of(Lanes values) {
    return (Bits)values & (Bits)spread((Lane)-0.0);
}

VECTOR_HELPER Lanes magnitude(Lanes values) {
    return (Lanes)((Bits)values & ~(Bits)spread((Lane)-0.0));
}

VECTOR_HELPER Lanes truncated(Lanes values) {
    Lanes size = magnitude(values), whole = nearest(size);
    whole -= (Lanes)((Bits)(whole > size) & (Bits)spread(1));
    return (Lanes)((Bits)whole | sign_of(values));
}

/* The other way round it could not be whole. */
VECTOR_HELPER Lanes larger_over_smaller(Lanes a, Lanes b) {
    Bits swap = ((Bits)a ^ (Bits)b) & (Bits)(a < b);
    return (Lanes)((Bits)a ^ swap) / (Lanes)((Bits)b ^ swap);
}

/* The pool while a join runs, in a form that stays in registers. */
typedef struct {
    Lanes low, high;
    Lane *next;
    unsigned live; /* how many lanes hold values of the run */
} PoolEnd;

VECTOR_HELPER PoolEnd pool_end(const Pool *pool) {
    return (PoolEnd){spread((Lane)pool->low), spread((Lane)pool->high),
                     (Lane *)pool->lanes + pool->end, 0};
}

/* What a division by zero gives is in no range. */
VECTOR_HELPER Bits in_range(const PoolEnd *out, Lanes values) {
    return (Bits)(values >= out->low) & (Bits)(values <= out->high);
}

VECTOR_HELPER void keep(PoolEnd *out, Lanes values) {
    out->next = pack(out->next, values, in_range(out, values), out->live);
}

VECTOR_HELPER void keep_whole(PoolEnd *out, Lanes values) {
    Bits wanted = in_range(out, values) & (Bits)(nearest(values) == values);
    out->next = pack(out->next, values, wanted, out->live);
}

VECTOR_HELPER void keep_fraction(PoolEnd *out, Lanes above, Lanes below) {
    store(out->next, above);
    store(out->next + DENOMINATORS, below);
    out->next += out->live;
}

static void put_card(Pool *pool, int card) {
    Lane *lanes = pool->lanes;
    lanes[pool->end + DENOMINATORS] = 1;
    lanes[pool->end++] = (Lane)card;
}

static void drop_repeats(Pool *pool, uint32_t first) {
    Lane *values = (Lane *)pool->lanes + first;
    const size_t count = pool->end - first;
    uint16_t last_at[SIFT_SLOTS];
    for (size_t at = 0; at < count; at++)
        last_at[(uint64_t)(int64_t)values[at] % SIFT_SLOTS] = (uint16_t)at;
    size_t kept = 0;
    for (size_t at = 0; at < count; at++) {
        Lane value = values[at];
        size_t last = last_at[(uint64_t)(int64_t)value % SIFT_SLOTS];
        bool comes_again = (last != at) & (values[last] == value);
        values[kept] = value;
        kept += !comes_again;
    }
    pool->end = first + (uint32_t)kept;
}

/* Adding ALL_WHOLE leaves a whole number in the lowest bits of its lane. Padding marks 0. */
KERNEL_ATTRIBUTES static void mark(Pool *pool, uint32_t first, uint8_t *is_made) {
    Lane *values = (Lane *)pool->lanes + first;
    const size_t count = pool->end - first;
    memset(values + count, 0, MOST_LANES * sizeof *values);
    for (size_t at = 0; at < count + MOST_LANES - 1; at += LANE_COUNT)
        store(values + at, load(values + at) + ALL_WHOLE);
    const int64_t zero = ((Bits)spread(ALL_WHOLE))[0];
    for (size_t at = 0; at < count; at += MOST_LANES) {
#pragma GCC unroll 8
        for (size_t lane = 0; lane < MOST_LANES; lane++) {
            Whole bits;
            memcpy(&bits, values + at + lane, sizeof bits);
            is_made[bits - zero] = 1;
        }
    }
    pool->end = first;
}

#include "generated/reach_loops.inc"
