/* A puzzle is a hand, the rules to play it by, and a target. */
#ifndef CORE_PUZZLE_H
#define CORE_PUZZLE_H

#include "core/hand.h"

typedef hand24_rules Rules;

enum { RULES_COUNT = 3, DEFAULT_TARGET = 24 };

typedef struct {
    Hand hand;
    Rules rules;
    int32_t target;
} Puzzle;

const char *rules_name(Rules rules);

/* What the rules allow, in a few words. */
const char *rules_summary(Rules rules);

Status rules_parse(Text text, Rules *rules, Error *error);
Status target_parse(Text text, int32_t *target, Error *error);

#endif
