/* The flat kernel in four float lanes, for hands whose values fit them. */
#include "solve/flat/kernel.h"

enum { LANE_COUNT = 4 };
typedef float Lane;
typedef float Lanes __attribute__((vector_size(16)));
typedef int32_t Bits __attribute__((vector_size(16)));

KERNEL_HELPER Lane divisor_for(Lane card) {
    return float_reciprocal(card);
}

KERNEL_HELPER Lanes divide(Lanes dividends, Lanes divisors) {
    return __builtin_convertvector(__builtin_convertvector(dividends * divisors, Bits), Lanes);
}

#include "solve/flat/vectors.h"

void flat_search_floats(FlatSearch *search) {
    search_any_hand(search);
}
