#include "core/natural.h"

#include <string.h>

enum { LIMB_BITS = 32 };

Natural natural_of(uint64_t value) {
    return (Natural){{(uint32_t)value, (uint32_t)(value >> LIMB_BITS)}};
}

static int bit_length(const Natural *value) {
    for (int i = NATURAL_LIMBS; i > 0; i--)
        if (value->limbs[i - 1])
            return i * LIMB_BITS - __builtin_clz(value->limbs[i - 1]);
    return 0;
}

bool natural_to_integer(const Natural *value, int64_t *integer) {
    *integer = (int64_t)(((uint64_t)value->limbs[1] << LIMB_BITS | value->limbs[0]) & INT64_MAX);
    return bit_length(value) < 64;
}

int natural_compare(const Natural *a, const Natural *b) {
    for (int i = NATURAL_LIMBS - 1; i >= 0; i--)
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i] ? -1 : 1;
    return 0;
}

bool natural_add(Natural *a, const Natural *b) {
    uint64_t carry = 0;
    for (int i = 0; i < NATURAL_LIMBS; i++, carry >>= LIMB_BITS) {
        carry += (uint64_t)a->limbs[i] + b->limbs[i];
        a->limbs[i] = (uint32_t)carry;
    }
    return carry == 0;
}

bool natural_subtract(Natural *a, const Natural *b) {
    uint64_t borrow = 0;
    for (int i = 0; i < NATURAL_LIMBS; i++) {
        uint64_t difference = (uint64_t)a->limbs[i] - b->limbs[i] - borrow;
        a->limbs[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    return borrow == 0;
}

bool natural_multiply(Natural *a, const Natural *b) {
    uint32_t product[2 * NATURAL_LIMBS] = {0};
    for (int i = 0; i < NATURAL_LIMBS; i++) {
        uint64_t carry = 0;
        for (int j = 0; b->limbs[i] && j < NATURAL_LIMBS; j++, carry >>= LIMB_BITS) {
            carry += (uint64_t)b->limbs[i] * a->limbs[j] + product[i + j];
            product[i + j] = (uint32_t)carry;
        }
        product[i + NATURAL_LIMBS] = (uint32_t)carry;
    }
    memcpy(a->limbs, product, sizeof a->limbs);
    return memcmp(product + NATURAL_LIMBS, &(Natural){{0}}, sizeof a->limbs) == 0;
}

static void halve(Natural *value) {
    for (int i = 0; i < NATURAL_LIMBS; i++) {
        uint32_t above = i + 1 < NATURAL_LIMBS ? value->limbs[i + 1] : 0;
        value->limbs[i] = value->limbs[i] >> 1 | above << (LIMB_BITS - 1);
    }
}

/* One bit of the quotient at a time, so the short quotients of Euclid's method are quick. */
Natural natural_divide(Natural *a, const Natural *b) {
    Natural remainder = *a;
    Natural divisor = *b;
    int shift = bit_length(a) - bit_length(b);
    for (int i = 0; i < shift; i++)
        natural_add(&divisor, &divisor);
    for (*a = natural_of(0); shift >= 0; shift--, halve(&divisor)) {
        if (natural_compare(&remainder, &divisor) >= 0) {
            natural_subtract(&remainder, &divisor);
            a->limbs[shift / LIMB_BITS] |= 1U << shift % LIMB_BITS;
        }
    }
    return remainder;
}

Natural natural_gcd(Natural a, Natural b) {
    while (bit_length(&a) > 0) {
        Natural rest = natural_divide(&b, &a);
        b = a;
        a = rest;
    }
    return b;
}

char *natural_format(char *out, Natural value) {
    char digits[NATURAL_DIGITS];
    int count = 0;
    do {
        uint64_t rest = 0;
        for (int i = NATURAL_LIMBS - 1; i >= 0; i--, rest %= 10) {
            rest = rest << LIMB_BITS | value.limbs[i];
            value.limbs[i] = (uint32_t)(rest / 10);
        }
        digits[count++] = (char)('0' + rest);
    } while (bit_length(&value) > 0);
    while (count > 0)
        *out++ = digits[--count];
    return out;
}
