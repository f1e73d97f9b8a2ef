/* How a dealt hand looks as playing cards. */
#ifndef GAME_DECK_H
#define GAME_DECK_H

#include "core/puzzle.h"

typedef struct {
    const char *rank;
    const char *suit;
    int value;
    bool red;
} Face;

/* "A", "2" ... "K" */
const char *rank_name(int rank);

/* Shuffles the cards, so that their order hints at nothing, and gives equal ranks other suits. */
void deck_faces(const Hand *hand, uint64_t seed, Face faces[MAX_LISTED_SIZE]);

typedef enum { ENGLISH, CHINESE } Language;
extern const char *const LANGUAGE_NAMES[];

#define in_language(language, english, chinese) ((language) == CHINESE ? (chinese) : (english))

/* What players may do under these rules, as a sentence. */
const char *rules_for_players(Rules rules, bool mention_fractions, Language language);

#endif
