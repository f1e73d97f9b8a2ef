/*
 * What a kernel does for reach.h: for pairs of runs, it joins each value of the one with each of
 * the other, several at a time, and puts the results at the end of the pool.
 *
 * Lanes are floats or doubles, but they only ever hold whole numbers that they represent exactly.
 * A fraction is two of those, and is never reduced. A quotient of two such numbers is rounded to a
 * whole number only if it is one, since it otherwise misses by at least one part in the dividend.
 * So a division and a comparison tell exactly whether it is whole.
 *
 * gen/emit_reach.c writes the loops, over the arithmetic of vectors.h.
 */
#ifndef SOLVE_REACH_KERNEL_H
#define SOLVE_REACH_KERNEL_H

#include "solve/shared/kernel.h"

#include <stddef.h>
#include <stdint.h>

/*
 * The pool has room for six different cards even if no value is dropped. From left to right their
 * lists then hold 55,807 whole numbers at a time, and the last card makes 122,880 more. With
 * fractions those figures are 27,924 and 51,400, which fit the first half, and each denominator
 * lies one half further on.
 */
enum {
    MOST_LANES = 8,
    POOL_LANES = 55807 + 122880 + 2 * MOST_LANES,
    DENOMINATORS = POOL_LANES / 2
};

/* Values that lie side by side in the pool. */
typedef struct {
    uint32_t first;
    uint32_t count;
} Run;

/* A join may read and write up to MOST_LANES past the end. */
typedef struct {
    void *lanes;
    uint32_t end;
    double low; /* a whole number is kept only from `low` to `high` */
    double high;
} Pool;

/* The values of the large run fill the lanes. */
typedef struct {
    Run small, large;
} RunPair;

typedef void Join(Pool *pool, const RunPair *pairs, size_t count);

typedef struct {
    /* As a whole number, and as a fraction. */
    void (*put_card)(Pool *pool, int card);
    /* These two take the whole numbers from `first` to the end. The first may leave a few. */
    void (*drop_repeats)(Pool *pool, uint32_t first);
    void (*mark)(Pool *pool, uint32_t first, uint8_t *is_made); /* and takes them out */

    /* Of whole numbers. Sums include differences, with no sign. */
    Join *sums, *products, *whole_quotients;
    /* Without brackets, where the small run is the next card. */
    Join *signed_sums, *truncated_quotients;
    /* Of fractions. These keep every result, even of a division by zero. */
    Join *fraction_sums, *fraction_products, *fraction_quotients;
    /* These keep the results that are whole, as whole numbers. */
    Join *whole_fraction_sums, *whole_fraction_products, *whole_fraction_quotients;
} ReachKernel;

extern const ReachKernel REACH_FLOATS, REACH_DOUBLES, REACH_AVX2_FLOATS, REACH_AVX2_DOUBLES;

#endif
