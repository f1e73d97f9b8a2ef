/* A puzzle is a hand, the rules to play it by, and a target. */
#ifndef CORE_PUZZLE_H
#define CORE_PUZZLE_H

#include "core/cards.h"
#include "core/rules.h"

enum { DEFAULT_TARGET = 24 };

typedef struct {
    Hand hand;
    Rules rules;
    int32_t target;
} Puzzle;

/* The same before the solvers' limits apply: as it was asked, and as the checker takes it. */
typedef struct {
    Rules rules;
    int64_t target;
    Cards cards; /* sorted */
} Question;

Question question_of(const Puzzle *puzzle);

/* Fails if it is past the solvers' limits. */
Status question_to_puzzle(const Question *question, Puzzle *puzzle, Error *error);

/* With CARDS_LARGE among the flags, any whole number. */
Status target_parse(Text text, unsigned flags, int64_t *target, Error *error);

#endif
