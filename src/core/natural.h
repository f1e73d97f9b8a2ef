/*
 * Whole numbers that are wide enough for any expression over 100 numbers of 30 bits. A bignum
 * library would have to be built for WebAssembly too, and loaded by every lookup.
 */
#ifndef CORE_NATURAL_H
#define CORE_NATURAL_H

#include <stdbool.h>
#include <stdint.h>

enum { NATURAL_LIMBS = 96, NATURAL_DIGITS = 925 };

typedef struct {
    int count;                     /* of the limbs in use, whose last is not 0 */
    uint32_t limbs[NATURAL_LIMBS]; /* the lowest first */
} Natural;

void natural_set(Natural *a, uint64_t value);

/* False if it is over INT64_MAX. */
bool natural_to_integer(const Natural *value, int64_t *integer);

int natural_compare(const Natural *a, const Natural *b);

/* These work in place on `a`, and are false on overflow. */
bool natural_add(Natural *a, const Natural *b);
bool natural_multiply(Natural *a, const Natural *b);

/* `b` is at most `a`. */
void natural_subtract(Natural *a, const Natural *b);

/* Leaves the quotient in `a`. `b` is not 0, and `remainder` may be NULL. */
void natural_divide(Natural *a, const Natural *b, Natural *remainder);

/* `b` is not 0. */
Natural natural_gcd(Natural a, Natural b);

/* No terminator; returns the end. */
char *natural_format(char *out, Natural value);

#endif
