/*
 * The last step of finding a hand's targets. For each way to cut the hand in two, it marks the
 * whole numbers in range that a value of one side makes with a value of the other.
 *
 * Sums and differences go first, since they are cheap: the small whole numbers of one side are a
 * row of bits, and shifting that row by 3 both ways marks everything that adding or taking away a 3
 * can make. After them few targets are still missing, so products and quotients are tried only
 * between the lowest and the highest of those.
 */
#ifndef SOLVE_REACH_MARKS_H
#define SOLVE_REACH_MARKS_H

#include "solve/reach_values.h"

typedef struct {
    Rules rules;
    uint64_t high;
    uint64_t *bits;
    uint8_t *bytes; /* scratch, with a byte for each bit: setting one needs no read */
} Marks;

void mark_targets(const Marks *marks, const ValuesCut *cuts, size_t count);

#endif
