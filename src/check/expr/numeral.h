/*
 * Decides how far a written number goes. `23,850`, `23 850`, `2.6` and `2 2/3` are each one number
 * or two, and the numbers that have come up tell which.
 */
#ifndef CHECK_EXPR_NUMERAL_H
#define CHECK_EXPR_NUMERAL_H

#include "base/hash_table.h"
#include "check/expr/amount.h"
#include "core/question.h"

/* The numbers that have come up, without their signs. Starts as all zeros but for the question. */
typedef struct {
    const Question *question; /* whose cards and target have */
    HashTable values;
    bool out_of_memory;
} ComeUp;

void come_up_add(ComeUp *come_up, Fraction value);
bool has_come_up(const ComeUp *come_up, Amount amount);

typedef struct {
    Token token;      /* all of it as one */
    const Token *end; /* the first token after it */
} Numeral;

/* The longest that starts with the number `first`, and does not reach `limit` if that is given. */
Numeral numeral_longest(Text text, const Token *first, const Token *limit);

/* The longest that has come up; or else the likeliest. */
Numeral numeral_known(Text text, const Token *first, const ComeUp *come_up);

/* Of the token of a numeral. */
Amount numeral_amount(Text text, const Token *token);

#endif
