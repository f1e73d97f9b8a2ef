/* Reads cards as people write them: `k,10,6,2`, `[2, 6, 10, 13]`, `♠A 10♥ KH HT`, `２，６`. */
#ifndef CORE_CARDS_H
#define CORE_CARDS_H

#include "core/hand.h"

/* Starts as all zeros. `count` goes on past MAX_CARDS, so that a message can name it. */
typedef struct {
    int values[MAX_CARDS];
    size_t count;
    bool mixed_separators; /* as in `1 2 3 4,24` */
} Cards;

/* Adds the cards in `text`. */
Status cards_read(Cards *cards, Text text, bool faces_ten, Error *error);

/* Sorts what was read and holds it to the limits. */
Status cards_to_hand(const Cards *cards, Hand *hand, Error *error);

/* Both steps at once. */
Status hand_parse(Text text, bool faces_ten, Hand *hand, Error *error);

/* The value of A, T, J, Q or K in either case; else 0. */
int card_letter_value(int32_t letter, bool faces_ten);

/* True for ♠ and its kind, and for the invisible marks that choose their style. */
bool is_suit_symbol(int32_t code);

#endif
