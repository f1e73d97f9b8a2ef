/* The flat kernel in double lanes. Every value of every hand is under 2^52, so it is exact. */
#include "solve/flat/kernel.h"

enum { LANE_COUNT = 2 };
typedef double Lane;
typedef double Lanes __attribute__((vector_size(16)));
typedef int64_t Bits __attribute__((vector_size(16)));

KERNEL_HELPER Lane divisor_for(Lane card) {
    return card > 0 ? card : 1;
}

/* Adding 2^52 rounds away the fraction; where that went up, 1 is taken off again. */
KERNEL_HELPER Lanes divide(Lanes dividends, Lanes divisors) {
    Bits quotient = (Bits)(dividends / divisors);
    Lanes size = (Lanes)(quotient & INT64_MAX);
    Lanes nearest = size + 0x1p52 - 0x1p52;
    Lanes whole = nearest - (Lanes)((Bits)(nearest > size) & (Bits)(Lanes){1, 1});
    return (Lanes)((Bits)whole | (quotient & INT64_MIN));
}

#include "solve/flat/vectors.h"

void flat_search_doubles(FlatSearch *search) {
    search_any_hand(search);
}
