/* Puts each hand on one side of a dataset, whatever else is chosen. See docs/datasets.md. */
#ifndef GAME_SPLIT_H
#define GAME_SPLIT_H

#include "core/hand.h"

/* In percent. The rest is for testing. */
typedef struct {
    unsigned train;
    unsigned validation;
} Split;

/* Reads "80,10,10". */
Status split_parse(Text list, Split *split, Error *error);

/* "train", "validation" or "test". */
const char *split_side(Split split, uint64_t hash);

#endif
