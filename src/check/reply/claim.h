/*
 * Recognises answers that say "there is no solution". A claim is one clause, and must be about
 * making the target: an error message that "cannot get the input" earns nothing.
 */
#ifndef CHECK_REPLY_CLAIM_H
#define CHECK_REPLY_CLAIM_H

#include "check/text/tokens.h"

typedef enum {
    CLAIM_ABSENT,
    CLAIM_UNCLEAR, /* "maybe impossible", "I cannot provide a solution", "cannot make 25" */
    CLAIM_PLAIN
} Claim;

/* In the tokens from `first` to the end, which have been read as prose. */
Claim find_claim(const Tokens *tokens, const Token *first);

#endif
