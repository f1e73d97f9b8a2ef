/* The reach kernel in the four double lanes of AVX2. */
#include "solve/reach/kernel.h"

#ifdef HAVE_AVX2_KERNEL
#include <immintrin.h>

#define KERNEL_NAME REACH_AVX2_DOUBLES
#define KERNEL_ATTRIBUTES AVX2_FUNCTION
#define LANE_COUNT 4
#define ALL_WHOLE 0x1p52
typedef double Lane;
typedef double Lanes __attribute__((vector_size(32)));
typedef int64_t Whole;
typedef Whole Bits __attribute__((vector_size(32)));

#include "generated/reach_packings.inc"

AVX2_FUNCTION KERNEL_HELPER Lanes nearest(Lanes values) {
    return _mm256_round_pd(values, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

AVX2_FUNCTION KERNEL_HELPER Lane *pack(Lane *out, Lanes values, Bits wanted, unsigned live) {
    unsigned set = (unsigned)_mm256_movemask_pd((__m256d)wanted) & ((1U << live) - 1);
    _mm256_storeu_ps((float *)out,
                     _mm256_permutevar8x32_ps((__m256)values, *(const __m256i *)PACKINGS[set]));
    return out + __builtin_popcount(set);
}

#include "solve/reach/vectors.h"
#endif
