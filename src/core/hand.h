/*
 * A hand is a sorted list of cards that is within the solvers' limits. Its key is that list as
 * text, such as "2 6 10 13". A listed hand is one that a database can hold.
 */
#ifndef CORE_HAND_H
#define CORE_HAND_H

#include "base/error.h"
#include "base/text.h"

enum {
    MIN_CARDS = HAND24_MIN_CARDS,
    MAX_CARDS = HAND24_MAX_CARDS,
    RANKS = 13,          /* playing cards have ranks 1 to 13 */
    MAX_LISTED_SIZE = 6, /* the largest size that is stored, or dealt to a player */
    HAND_KEY_MAX = 48
};

typedef struct {
    int size;
    uint16_t cards[MAX_CARDS]; /* ascending; only `size` says where they end */
} Hand;

typedef struct {
    char text[HAND_KEY_MAX];
    size_t length;
} HandKey;

/* Sorts the cards and holds them to the limits. */
Status hand_make(const int *cards, size_t count, Hand *hand, Error *error);

HandKey hand_key(const Hand *hand);

/* XXH64 of the key. Seeds and stored checksums depend on it, so it never changes. */
uint64_t hand_hash(const Hand *hand, uint64_t seed);

/* The cards with `separator` between them. No terminator; returns the end. */
char *hand_format(char *out, const Hand *hand, char separator);

/* Puts the cards in their next order, after which they are not sorted. False after the last. */
bool hand_next_order(Hand *hand);

/* True for the hands that a database can hold: up to 6 cards, of ranks 1 to 13. */
bool hand_is_listed(const Hand *hand);

/* A number for each listed hand, 4 bits a card. It grows with size, then with the cards. */
uint32_t hand_number(const Hand *hand);

#endif
