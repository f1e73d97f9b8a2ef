/*
 * A deck says which hands there are, and in how many ways each can be dealt. Its text is a name, or
 * a list such as `1-10x2,25x1` or `0-9` (docs/decks.md).
 */
#ifndef CORE_DECK_H
#define CORE_DECK_H

#include "core/hand.h"
#include "core/rules.h"

typedef enum {
    DECK_COPIES,  /* a hand is a draw from so many copies of each number */
    DECK_NUMBERS, /* a number may come any number of times, and each ordering is a deal */
    DECK_CARDS    /* as copies, but five aces are a hand too, with no deals */
} DeckKind;

typedef struct {
    DeckKind kind;
    int highest;
    uint16_t copies[HAND24_MAX_CARD + 1]; /* by number; in a deck of numbers, 0 or 1 */
} Deck;

typedef struct {
    char text[(HAND24_MAX_CARD + 1) * sizeof "1000x1000"];
} DeckText;

/* Countdown has 24 tiles: 1 to 10 twice each, and four large ones. A round draws six. */
extern const Deck PLAYING_CARDS, TILES;
enum { TILES_DRAWN = 6, LARGE_TILES = 4, LEAST_LARGE_TILE = 25 };

/* The targets of the television game. */
enum { LOWEST_TILE_TARGET = 101, HIGHEST_TILE_TARGET = 999 };

/* The deck for one who names none. */
static inline const Deck *usual_deck(Rules rules) {
    return rules_are_countdown(rules) ? &TILES : &PLAYING_CARDS;
}

Status deck_parse(Text text, Deck *deck, Error *error);
DeckText deck_text(const Deck *deck);

Deck deck_of_numbers(int lowest, int highest);

/* Takes out the numbers above `highest`. */
void deck_cut(Deck *deck, int highest);

/* Leaves only the hands that can be dealt. */
static inline void deck_keep_dealt(Deck *deck) {
    deck->kind = deck->kind == DECK_CARDS ? DECK_COPIES : deck->kind;
}

bool deck_is_tiles(const Deck *deck);

static inline bool is_court_card(int64_t card) {
    return card > 10 && card <= RANKS;
}

/* As in `1-9x4,10x16`: it has no 11 to 13, and more tens than nines. */
bool deck_has_courts_as_tens(const Deck *deck);

/* What a card of any hand is worth in this deck. */
static inline int64_t deck_worth(const Deck *deck, int64_t card) {
    return is_court_card(card) && deck_has_courts_as_tens(deck) ? 10 : card;
}

/* Six for the tiles; else those of `sizes` that it has enough cards for, if any. */
unsigned deck_usual_sizes(const Deck *deck, unsigned sizes);

/* Whether it can be laid out with playing cards. */
bool deck_has_faces(const Deck *deck);

/* How often a hand may have this number. */
static inline int deck_allows(const Deck *deck, int number) {
    return deck->kind == DECK_COPIES || !deck->copies[number] ? deck->copies[number] : MAX_CARDS;
}

bool deck_holds(const Deck *deck, const Hand *hand);

/* Fails if it has no hand of this size, or one past the solvers' limits, or too many deals. */
Status deck_check_size(const Deck *deck, int size, Error *error);

/* These go through all hands of one size, in ascending order. With none, the first has size 0. */
Hand deck_first(const Deck *deck, int size);
bool deck_next(const Deck *deck, Hand *hand);

/* These two are exact up to 2^53. */
double deck_count_hands(const Deck *deck, int size);
double deck_count_deals(const Deck *deck, int size);

/* The ways to deal a hand that the deck holds. */
int64_t deck_deals(const Deck *deck, const Hand *hand);

/* The ways to deal it in any one order; at most INT64_MAX. */
int64_t deck_deals_in_order(const Deck *deck, const Hand *hand);

#endif
