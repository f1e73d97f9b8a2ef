/* The last step of a hand: it makes no values, but only marks the whole ones that are in range. */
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
