/* The operators of some rules, read from their public bits rather than by the product's code. */
#ifndef SUPPORT_OPERATORS_H
#define SUPPORT_OPERATORS_H

#include "hand24.h"

static inline const char *operators_of(hand24_rules rules) {
    return rules & HAND24_ADD_SUB ? "+-" : rules & HAND24_NO_DIV ? "+-*" : "+-*/";
}

#endif
