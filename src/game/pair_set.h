/* A set of hands, each with a number beside it. */
#ifndef GAME_PAIR_SET_H
#define GAME_PAIR_SET_H

#include "core/hand.h"

/* Starts as all zeros. Free `slots`. */
typedef struct {
    struct Pair *slots;
    size_t capacity; /* a power of two */
    size_t count;
} PairSet;

/* A hand has at most six cards. */
bool pair_set_has(const PairSet *set, const Hand *hand, int32_t number);
Status pair_set_add(PairSet *set, const Hand *hand, int32_t number, Error *error);

#endif
