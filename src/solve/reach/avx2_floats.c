/* The reach kernel in the eight float lanes of AVX2. */
#include "solve/reach/kernel.h"

#ifdef HAVE_AVX2_KERNEL
#include <immintrin.h>

#define KERNEL_NAME REACH_AVX2_FLOATS
#define KERNEL_ATTRIBUTES AVX2_FUNCTION
#define LANE_COUNT 8
#define ALL_WHOLE 0x1p23F
typedef float Lane;
typedef float Lanes __attribute__((vector_size(32)));
typedef int32_t Whole;
typedef Whole Bits __attribute__((vector_size(32)));

#include "generated/reach_packings.inc"

AVX2_FUNCTION KERNEL_HELPER Lanes nearest(Lanes values) {
    return _mm256_round_ps(values, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

AVX2_FUNCTION KERNEL_HELPER Lane *pack(Lane *out, Lanes values, Bits wanted, unsigned live) {
    unsigned set = (unsigned)_mm256_movemask_ps((__m256)wanted) & ((1U << live) - 1);
    _mm256_storeu_ps(out, _mm256_permutevar8x32_ps(values, *(const __m256i *)PACKINGS[set]));
    return out + __builtin_popcount(set);
}

#include "solve/reach/vectors.h"
#endif
