/* The hands that a puzzle set is drawn from, and the chance of each. */
#ifndef GAME_PUZZLE_SPACE_H
#define GAME_PUZZLE_SPACE_H

#include "base/hash.h"
#include "core/hand_list.h"
#include "core/question.h"
#include "core/targets.h"

typedef hand24_puzzle_options PuzzleOptions;

/* For options whose `sizes` is 0. */
enum { USUAL_PUZZLE_SIZES = 1 << 3 | 1 << 4 };

/* A puzzle of more numbers than MAX_REACH_SIZE is long. It is no Hand, and `find` answers it. */
enum { MAX_PUZZLE_SIZE = 30, SHORT_SIZES = (2 << MAX_REACH_SIZE) - (1 << MIN_CARDS) };

/* A short hand's target is chosen from all that it makes, and those are listed only so far. */
static inline int32_t highest_puzzle_target(const PuzzleOptions *options) {
    return options->sizes && !(options->sizes & SHORT_SIZES) ? HAND24_MAX_TARGET : HIGHEST_REACH;
}

/* Numbers in the order in which they were drawn. */
typedef struct {
    int size;
    int numbers[MAX_PUZZLE_SIZE];
} Dealt;

typedef struct {
    Deck deck;
    unsigned sizes;
    Span scores;  /* in hundredths, that a solvable puzzle may have; zeros for any */
    double hands; /* how many short ones there are, roughly */
    int count;    /* of the deck's cards */
    int numbers[HAND24_MAX_CARD + 1]; /* of a deck of numbers: each of them */
} Space;

Status space_make(const PuzzleOptions *options, Space *space, Error *error);

static inline bool space_has_long(const Space *space) {
    return space->sizes & ~(unsigned)SHORT_SIZES;
}

Dealt space_draw(const Space *space, Dice *dice);
Dealt dealt_shuffled(const Hand *hand, Dice *dice);

static inline bool dealt_is_long(const Dealt *dealt) {
    return dealt->size > MAX_REACH_SIZE;
}

Dealt dealt_of(const Hand *hand);

/* The first is for a short one. Both are sorted. */
Hand dealt_hand(const Dealt *dealt);
Question dealt_question(const Dealt *dealt, Rules rules, int32_t target);

/* In proportion to the chance of drawing this hand. */
double space_weight(const Space *space, const Hand *hand);

#endif
