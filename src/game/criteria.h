/* Which hands a deal or an export is to have, and the settings that say so at any door. */
#ifndef GAME_CRITERIA_H
#define GAME_CRITERIA_H

#include "base/setting.h"
#include "core/deck.h"
#include "core/rules.h"
#include "core/targets.h"

typedef enum { ANY_HAND, SOLVABLE_HAND, UNSOLVABLE_HAND } Solvability;

/* Each is a third of the solvable hands. */
typedef enum { NO_LEVEL = -1, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;
extern const char *const LEVEL_NAMES[LEVEL_COUNT + 1];

typedef struct {
    Rules rules;
    Span targets;   /* of several, each hand gets one that suits its solvability */
    unsigned sizes; /* bit n stands for size n */
    Deck deck;
    Solvability solvability;
    Level level;
    bool from_one_deck;
    bool counts_large_tiles; /* each hand has exactly so many: */
    uint64_t large_tiles;
    uint64_t wanted; /* 0 for all, and then nothing is drawn */
    uint64_t skip;   /* so many are drawn before those, and passed over */
    uint64_t sheets; /* that `wanted` is shared among; 0 is as 1 */
    bool ramp;       /* each sheet goes from easy to hard */
    uint64_t seed;
} Criteria;

/*
 * Reads deck, max-card and size. The sizes are a list up to `largest`, or with `is_one` just one.
 * Unless they are given, they stay as they are where they suit the deck.
 */
Status deck_and_sizes_read(Settings settings, Rules rules, int largest, bool is_one, Deck *deck,
                           unsigned *sizes, Error *error);

/* Reads seed, level and unsolvable, which deals and exports share. */
Status criteria_read(Settings settings, Criteria *criteria, Error *error);

#endif
