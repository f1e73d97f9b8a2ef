/* How a game is shown to its players: a hand as playing cards, and the rules in words. */
#ifndef GAME_PRESENTATION_H
#define GAME_PRESENTATION_H

#include "core/deck.h"
#include "core/question.h"

typedef struct {
    const char *rank; /* NULL for a card that is just its number */
    const char *suit;
    int value;
    bool red;
} Face;

/* "A", "2" ... "K" */
const char *rank_name(int rank);

/* Shuffles the cards, so that their order hints at nothing, and gives equal ranks other suits. */
void hand_faces(const Deck *deck, const Hand *hand, uint64_t seed, Face faces[MAX_LISTED_SIZE]);

/* What players may do under these rules, in sentences. */
Buffer rules_for_players(Rules rules, bool mention_fractions, const Language *language);

/* The same, after a sentence that sets the task with a hand of this deck. */
Buffer task_for_players(const Deck *deck, Rules rules, const char *target, bool mention_fractions,
                        const Language *language);

#endif
