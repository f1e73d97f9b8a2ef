/*
 * Reads cards as people write them: `k,10,6,2`, `[2, 6, 10, 13]`, `♠A 10♥ KH HT`, `２，６`. The
 * same code reads the many large numbers that the checker takes, and the fractions of a game in
 * progress; flags say which limits apply.
 */
#ifndef CORE_CARDS_H
#define CORE_CARDS_H

#include "core/card_words.h"
#include "core/fraction.h"
#include "core/hand.h"

enum {
    MAX_POSITION = HAND24_MAX_POSITION,
    MAX_NUMBERS = HAND24_MAX_JUDGED,
    MAX_NUMBER = 1000000000
};

/* How cards are read, and which are taken. With none, they are a hand for the solvers. */
typedef enum {
    CARDS_FACES_TEN = HAND24_FACES_TEN,
    CARDS_DIGITS = HAND24_DIGITS,
    CARDS_LARGE = 1 << 16,    /* as many and as large as the checker takes */
    CARDS_POSITION = 1 << 17, /* signed fractions and decimals, within the limits of a position */
    CARDS_IN_ORDER = 1 << 18, /* they are not sorted */
    CARDS_LONE = 1 << 19,     /* one alone is a hand too */
    CARDS_APART = 1 << 20,    /* they came as a list, so none can be digits run together */
    CARDS_ANY_RULES = 1 << 21 /* the question may have extended rules: see question_flags */
} CardFlag;

/* Starts as all zeros. `count` goes on past MAX_NUMBERS, so that a message can name it. */
typedef struct {
    size_t count;
    bool mixed_separators; /* as in `1 2 3 4,24` */
    Fraction values[MAX_NUMBERS];
} Cards;

/* Adds the cards in `text`. */
Status cards_read(Cards *cards, Text text, unsigned flags, Error *error);

static inline void cards_add(Cards *cards, Fraction value) {
    if (cards->count < MAX_NUMBERS)
        cards->values[cards->count] = value;
    cards->count++;
}

/* Copies the numbers. It is quicker than assigning, since a hand seldom fills the array. */
static inline void cards_copy(Cards *to, const Cards *from) {
    to->count = from->count;
    to->mixed_separators = false;
    for (size_t i = 0; i < from->count && i < MAX_NUMBERS; i++)
        to->values[i] = from->values[i];
}

void cards_sort(Cards *cards);

/* Sorts what was read and holds it to the limits. On failure there are no cards. */
Status cards_finish(Cards *cards, unsigned flags, Error *error);

/* With `separator` between them. No terminator; returns the end. */
char *cards_format(char *out, const Cards *cards, const char *separator);

/* As hand_hash, for sorted cards of any number. */
uint64_t cards_hash(const Cards *cards, uint64_t seed);

/* Within these limits no arithmetic on a position overflows, even unreduced (see fraction.h). */
Status cards_fit_position(const Cards *position, Error *error);

/* Fails if they are past the solvers' limits. */
Status cards_to_hand(const Cards *cards, Hand *hand, Error *error);

/* Reads and finishes the cards of `count` texts, such as the words of a command line. */
Status cards_parse(const Text *texts, size_t count, unsigned flags, Cards *cards, Error *error);

/* The same for one text that holds a hand for the solvers. */
Status hand_parse(Text text, unsigned flags, Hand *hand, Error *error);

/* The value of A, T, J, Q or K in either case; else 0. */
int card_letter_value(int32_t letter, bool faces_ten);

#endif
