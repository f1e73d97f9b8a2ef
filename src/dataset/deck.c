#include "dataset/deck.h"

#include "core/hash.h"

const char *rank_name(int rank) {
    return WORDS("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")[rank - 1];
}

void deck_faces(const Hand *hand, uint64_t seed, Face faces[MAX_LISTED_SIZE]) {
    static const char *const SUITS[] = {"♠", "♥", "♣", "♦"};
    uint64_t random = hash_hand(hand, seed);
    size_t suit = 0;
    for (int i = 0; i < hand->size; i++) {
        random = hash_add(random, 0);
        bool repeats = i > 0 && hand->cards[i] == hand->cards[i - 1];
        suit = (repeats ? suit + 1 : (size_t)(random >> 32)) % COUNT_OF(SUITS);
        size_t place = (size_t)(random % (uint64_t)(i + 1));
        if (place < (size_t)i)
            faces[i] = faces[place];
        faces[place] = (Face){rank_name(hand->cards[i]), SUITS[suit], suit % 2 == 1};
    }
}

const char *rules_for_players(Rules rules) {
    bool divides = rules_allow(rules, OP_DIVIDE);
    if (rules_go_left_to_right(rules))
        return divides ? "No brackets; work from left to right, and a division drops its remainder."
                       : "No brackets; work from left to right.";
    if (!rules_allow_brackets(rules))
        return divides ? "No brackets; × and ÷ come first, and a division drops its remainder."
               : rules_allow(rules, OP_MULTIPLY) ? "No brackets; × comes first."
                                                 : "No brackets.";
    if (!divides)
        return "Brackets are allowed.";
    return rules_allow_fractions(rules)
               ? "Brackets and fractions are allowed."
               : "Brackets are allowed, but a division must leave no remainder.";
}
