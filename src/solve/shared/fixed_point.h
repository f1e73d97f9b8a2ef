/* Logarithms and powers in integers: libm's last digits differ between platforms. */
#ifndef SOLVE_SHARED_FIXED_POINT_H
#define SOLVE_SHARED_FIXED_POINT_H

#include <stdint.h>

enum { FIXED_BITS = 16, FIXED_ONE = 1 << FIXED_BITS };

/* log2(value) in 65536ths, for a positive value. */
static inline int64_t fixed_log2(uint64_t value) {
    int whole = 63 - __builtin_clzll(value);
    uint64_t mantissa = value << (63 - whole) >> 32; /* 1 to 2, with 31 bits after the point */
    int64_t log = whole;
    for (int bit = 0; bit < FIXED_BITS; bit++) {
        mantissa = mantissa * mantissa >> 31;
        uint64_t doubled = mantissa >> 32;
        log = log << 1 | (int64_t)doubled;
        mantissa >>= doubled;
    }
    return log;
}

/* 2 to the power `exponent` 65536ths, rounded down, for an exponent under 47. */
static inline uint64_t fixed_exp2(int64_t exponent) {
    if (exponent < 0)
        return 0;
    /* A cubic through (0, 1) and (1, 2) that is within 0.02% of 2^x. */
    uint64_t x = (uint64_t)exponent % FIXED_ONE;
    uint64_t mantissa = 14824 + (5125 * x >> FIXED_BITS);
    mantissa = 45587 + (mantissa * x >> FIXED_BITS);
    mantissa = FIXED_ONE + (mantissa * x >> FIXED_BITS);
    return mantissa << (exponent / FIXED_ONE) >> FIXED_BITS;
}

#endif
