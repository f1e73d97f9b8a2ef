/* Puts each hand in one part of a dataset, whatever else is chosen. See docs/datasets.md. */
#ifndef GAME_SPLIT_H
#define GAME_SPLIT_H

#include "core/cards.h"

typedef enum { PART_TRAIN, PART_VALIDATION, PART_TEST, PART_COUNT } SplitPart;
extern const char *const PART_NAMES[PART_COUNT + 1];

typedef struct {
    unsigned percents[PART_COUNT];
    uint64_t seed; /* apart from that of any draw, so that all draws agree about a hand */
} Split;

/* Reads "80,10,10" into the percentages. */
Status split_parse(Text list, Split *split, Error *error);

/* The cards are sorted. */
SplitPart part_of_hand(const Split *split, const Hand *hand);
SplitPart part_of_cards(const Split *split, const Cards *cards);
SplitPart part_of_target(const Split *split, int32_t target);

#endif
