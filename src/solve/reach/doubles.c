/* The reach kernel in two double lanes, for any processor. */
#include "solve/reach/kernel.h"

#define KERNEL_NAME REACH_DOUBLES
#define KERNEL_ATTRIBUTES
#define LANE_COUNT 2
#define ALL_WHOLE 0x1p52
typedef double Lane;
typedef double Lanes __attribute__((vector_size(16)));
typedef int64_t Whole;
typedef Whole Bits __attribute__((vector_size(16)));

/* Adding ALL_WHOLE rounds the fraction away. No hand makes a value that is so large. */
KERNEL_HELPER Lanes nearest(Lanes values) {
    return values + ALL_WHOLE - ALL_WHOLE;
}

/* Both values are written, and only a wanted one is stepped over, which spares a branch. */
KERNEL_HELPER Lane *pack(Lane *out, Lanes values, Bits wanted, unsigned live) {
    *out = values[0];
    out += wanted[0] & (live > 0);
    *out = values[1];
    return out + (wanted[1] & (live > 1));
}

#include "solve/reach/vectors.h"
