/* The reach kernel in four float lanes, for any processor. */
#include "solve/reach/kernel.h"

#define KERNEL_NAME REACH_FLOATS
#define KERNEL_ATTRIBUTES
#define LANE_COUNT 4
#define ALL_WHOLE 0x1p23F
typedef float Lane;
typedef float Lanes __attribute__((vector_size(16)));
typedef int32_t Whole;
typedef Whole Bits __attribute__((vector_size(16)));

/* Adding ALL_WHOLE rounds the fraction away. A value that is so large already has none. */
KERNEL_HELPER Lanes nearest(Lanes values) {
    Lanes lift = (Lanes)((Bits)(values < ALL_WHOLE) & (Bits)((Lanes){0} + ALL_WHOLE));
    return values + lift - lift;
}

/* Each value is written, and only a wanted one is stepped over, which spares a branch. */
KERNEL_HELPER Lane *pack(Lane *out, Lanes values, Bits wanted, unsigned live) {
    wanted &= (Bits){0, 1, 2, 3} < (Whole)live;
#pragma GCC unroll 4
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        *out = values[lane];
        out -= wanted[lane];
    }
    return out;
}

#include "solve/reach/vectors.h"
