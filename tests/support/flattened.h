/* An expression flattened into alternating sums and products, as docs/rules.md defines it. */
#ifndef SUPPORT_FLATTENED_H
#define SUPPORT_FLATTENED_H

#include "base/memory.h"
#include "support/rational.h"

typedef struct Flattened {
    Rational value; /* never negative */
    char kind;      /* '+' for a sum, '*' for a product, 0 for a card */
    int count;
    const struct Flattened *parts[8];
    bool inverted[8]; /* subtracted, or divided by */
    char name[80];    /* the same whatever the order and grouping of the parts */
} Flattened;

Flattened flattened_card(int card);

/* `a op b`, turned if it is negative. After a division by zero its value's bottom is 0. */
Flattened flattened_join(const Flattened *a, char op, const Flattened *b);

/* Of ASCII text in which no step is negative. */
const Flattened *flattened_parse(const char *text, Arena *arena);

bool flattened_is_core(const Flattened *expression);
bool flattened_is_whole(const Flattened *expression);

#endif
