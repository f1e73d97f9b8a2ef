/* The string kernel in four float lanes, for hands whose values fit them. */
#include "solve/string_search.h"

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

#include "solve/string_vectors.h"

void string_search_narrow(StringSearch *search) {
    search_any_hand(search);
}
