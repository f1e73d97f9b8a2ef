/* A puzzle is a hand, the rules to play it by, and a target. */
#ifndef CORE_PUZZLE_H
#define CORE_PUZZLE_H

#include "core/hand.h"
#include "core/rules.h"

enum { DEFAULT_TARGET = 24 };

typedef struct {
    Hand hand;
    Rules rules;
    int32_t target;
} Puzzle;

Status target_parse(Text text, int32_t *target, Error *error);

#endif
