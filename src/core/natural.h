/*
 * Whole numbers of a fixed width, enough for any expression over 16 numbers of 30 bits. A bignum
 * library would have to be built for WebAssembly too, and loaded by every lookup.
 */
#ifndef CORE_NATURAL_H
#define CORE_NATURAL_H

#include <stdbool.h>
#include <stdint.h>

enum { NATURAL_LIMBS = 16, NATURAL_DIGITS = 155 };

typedef struct {
    uint32_t limbs[NATURAL_LIMBS]; /* the lowest first */
} Natural;

Natural natural_of(uint64_t value);

/* False if it is over INT64_MAX. */
bool natural_to_integer(const Natural *value, int64_t *integer);

int natural_compare(const Natural *a, const Natural *b);

/* These work in place on `a`, and are false on overflow. */
bool natural_add(Natural *a, const Natural *b);
bool natural_subtract(Natural *a, const Natural *b);
bool natural_multiply(Natural *a, const Natural *b);

/* Leaves the quotient in `a`, and returns the remainder. `b` is not 0. */
Natural natural_divide(Natural *a, const Natural *b);

/* `b` is not 0. */
Natural natural_gcd(Natural a, Natural b);

/* No terminator; returns the end. */
char *natural_format(char *out, Natural value);

#endif
