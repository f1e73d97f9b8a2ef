/*
 * All hands of a deck that have some sizes, by size and then in ascending order. Nothing is stored
 * for each hand: a table of counts turns a hand into its number in the list, and back.
 */
#ifndef CORE_HAND_LIST_H
#define CORE_HAND_LIST_H

#include "core/deck.h"

typedef struct {
    Deck deck;
    unsigned sizes; /* bit n stands for size n */
    uint32_t count;
    uint32_t first_of[MAX_CARDS + 2]; /* by size */
    /* How many hands of so many cards have none below this number. */
    uint32_t hands_from[HAND24_MAX_CARD + 2][MAX_CARDS + 1];
} HandList;

/* Fails at once for sizes that the deck does not suit, or that make over 10^8 hands. */
Status hand_list_check(const Deck *deck, unsigned sizes, Error *error);

/* It checks them first. */
Status hand_list_make(const Deck *deck, unsigned sizes, HandList *list, Error *error);

/* Goes through the list, from a hand of size 0. False after the last. It needs no table. */
bool hands_next(const Deck *deck, unsigned sizes, Hand *hand);

/* False for a hand that is not in the list. */
bool hand_list_find(const HandList *list, const Hand *hand, uint32_t *number);
Hand hand_list_at(const HandList *list, uint32_t number);

#endif
