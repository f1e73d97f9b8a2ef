#include "game/deck.h"

#include "base/hash.h"

const char *const LANGUAGE_NAMES[] = {"en", "zh", NULL};

const char *rank_name(int rank) {
    return WORDS("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")[rank - 1];
}

void deck_faces(const Hand *hand, uint64_t seed, Face faces[MAX_LISTED_SIZE]) {
    static const char *const SUITS[] = {"♠", "♥", "♣", "♦"};
    uint64_t random = hand_hash(hand, seed);
    size_t suit = 0;
    for (int i = 0; i < hand->size; i++) {
        random = hash_add(random, 0);
        bool repeats = i > 0 && hand->cards[i] == hand->cards[i - 1];
        suit = (repeats ? suit + 1 : (size_t)(random >> 32)) % COUNT_OF(SUITS);
        size_t place = (size_t)(random % (uint64_t)(i + 1));
        if (place < (size_t)i)
            faces[i] = faces[place];
        faces[place] =
            (Face){rank_name(hand->cards[i]), SUITS[suit], hand->cards[i], suit % 2 == 1};
    }
}

#define SAY(english, chinese) in_language(language, english, chinese)

const char *rules_for_players(Rules rules, bool mention_fractions, Language language) {
    bool divides = rules_allow(rules, OP_DIVIDE);
    if (rules_go_left_to_right(rules))
        return divides
                   ? SAY("No brackets; work from left to right, and a division drops its remainder.",
                         "不用括号，从左到右计算，除法舍去余数。")
                   : SAY("No brackets; work from left to right.", "不用括号，从左到右计算。");
    if (!rules_allow_brackets(rules))
        return divides ? SAY("No brackets; × and ÷ come first, and a division drops its remainder.",
                             "不用括号，先乘除后加减，除法舍去余数。")
               : rules_allow(rules, OP_MULTIPLY)
                   ? SAY("No brackets; × comes first.", "不用括号，先算乘法。")
                   : SAY("No brackets.", "不用括号。");
    if (divides && !rules_allow_fractions(rules))
        return SAY("Brackets are allowed, but a division must leave no remainder.",
                   "可以用括号，但除法必须整除。");
    return divides && mention_fractions
               ? SAY("Brackets and fractions are allowed.", "可以用括号和分数。")
               : SAY("Brackets are allowed.", "可以用括号。");
}
