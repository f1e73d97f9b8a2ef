/* Fractions for the reference solvers. They are wide enough to need no care about overflow. */
#ifndef SUPPORT_RATIONAL_H
#define SUPPORT_RATIONAL_H

#include <stdbool.h>

__extension__ typedef __int128 Wide;

typedef struct {
    Wide top;
    Wide bottom; /* positive; 0 after a division by zero */
} Rational;

static inline Rational rational_reduce(Wide top, Wide bottom) {
    if (bottom == 0)
        return (Rational){0, 0};
    Wide a = top < 0 ? -top : top;
    Wide b = bottom < 0 ? -bottom : bottom;
    while (a != 0) {
        Wide rest = b % a;
        b = a;
        a = rest;
    }
    b = bottom < 0 ? -b : b;
    return (Rational){top / b, bottom / b};
}

static inline Rational rational_apply(Rational a, char op, Rational b) {
    switch (op) {
    case '+': return rational_reduce(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
    case '-': return rational_reduce(a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom);
    case '*': return rational_reduce(a.top * b.top, a.bottom * b.bottom);
    default: return rational_reduce(a.top * b.bottom, a.bottom * b.top);
    }
}

static inline bool rational_is(Rational value, Wide whole) {
    return value.bottom == 1 && value.top == whole;
}

#endif
