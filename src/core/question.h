/*
 * What hand24 is asked: some cards, the rules to play them by, and a target. A door that is given
 * them as text hands that to question_parse, and gets a Question or a cause. A Puzzle is a question
 * that is known to be within the solvers' limits.
 */
#ifndef CORE_QUESTION_H
#define CORE_QUESTION_H

#include "core/cards.h"
#include "core/ranges.h"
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
    Cards cards; /* sorted, unless the rules keep their order */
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

/* As rules_parse_any with CARDS_ANY_RULES among the flags, and else as rules_parse. */
Status question_parse_rules(Text text, unsigned flags, Rules *rules, Error *error);

/* The flags by which cards are read under these rules. Extended rules have limits of their own. */
static inline unsigned question_flags(Rules rules, unsigned flags) {
    return flags | (rules_are_extended(rules) ? CARDS_LARGE | CARDS_LONE : 0) |
           (rules_keep_order(rules) ? CARDS_IN_ORDER : 0);
}

/* As cards_finish, for a question that has its rules and target. */
Status question_finish(Question *question, unsigned flags, Error *error);

Question question_of(const Puzzle *puzzle);

/* Fails if it is past the solvers' limits. */
Status question_to_puzzle(const Question *question, Puzzle *puzzle, Error *error);

/* With CARDS_LARGE among the flags, any whole number. */
Status target_parse(Text text, unsigned flags, int64_t *target, Error *error);

/* The same for the last number of a hand such as `15,44,79,50`, which it takes off. */
Status target_take_last(Text *hand, unsigned flags, int64_t *target, Error *error);

/* One target, or a list of them such as `1-10,24`, which messages call `name`. */
Status target_list_parse(const char *name, const char *list, Ranges *targets, Error *error);

#endif
