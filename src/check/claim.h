/*
 * Recognises answers that say "there is no solution", and finds any expression that stands beside
 * such a claim.
 */
#ifndef CHECK_CLAIM_H
#define CHECK_CLAIM_H

#include "base/text.h"

typedef enum {
    CLAIM_ABSENT,
    CLAIM_UNCLEAR, /* "maybe impossible", "I cannot provide a solution" */
    CLAIM_PLAIN
} Claim;

Claim find_claim(Text answer);

/* The first stretch of arithmetic, with any banned sign that clings to it; or nothing. */
Text first_arithmetic(Text prose, int64_t target);

#endif
