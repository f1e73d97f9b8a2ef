/*
 * What hand24 is asked: some cards, the rules to play them by, and a target. A door that is given
 * them as text hands that to question_parse, and gets a Question or a cause. A Puzzle is a question
 * that is known to be within the solvers' limits.
 */
#ifndef CORE_QUESTION_H
#define CORE_QUESTION_H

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

/* A question as it was written. What is left out has NULL text, or no texts. */
typedef struct {
    const Text *cards;
    size_t card_texts;
    Text rules;
    Text target;
    unsigned flags; /* of cards.h; the limits on the target follow those on the cards */
} WrittenQuestion;

/* What applies where nothing else is said. */
#define USUAL_QUESTION ((Question){.rules = HAND24_CLASSIC, .target = DEFAULT_TARGET})

/* What was left out stays as it is in `question`. */
Status question_parse(const WrittenQuestion *written, Question *question, Error *error);

Question question_of(const Puzzle *puzzle);

/* Fails if it is past the solvers' limits. */
Status question_to_puzzle(const Question *question, Puzzle *puzzle, Error *error);

/* With CARDS_LARGE among the flags, any whole number. */
Status target_parse(Text text, unsigned flags, int64_t *target, Error *error);

/* The same for the last number of a hand such as `15,44,79,50`, which it takes off. */
Status target_take_last(Text *hand, unsigned flags, int64_t *target, Error *error);

#endif
