#include "game/presentation.h"

#include "base/hash.h"

const char *rank_name(int rank) {
    return WORDS("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")[rank - 1];
}

void hand_faces(const Deck *deck, const Hand *hand, uint64_t seed, Face faces[MAX_LISTED_SIZE]) {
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
        faces[place] = deck_has_faces(deck) ? (Face){rank_name(hand->cards[i]), SUITS[suit],
                                                     hand->cards[i], suit % 2 == 1}
                                            : (Face){.value = hand->cards[i]};
    }
}

static Phrase brackets_and_division(Rules rules, bool mention_fractions) {
    bool divides = rules_allow(rules, OP_DIVIDE);
    if (rules_go_left_to_right(rules))
        return divides ? SAY_RULES_CHAIN : SAY_RULES_CHAIN_NO_DIV;
    if (!rules_allow_brackets(rules))
        return divides                           ? SAY_RULES_FLAT
               : rules_allow(rules, OP_MULTIPLY) ? SAY_RULES_FLAT_NO_DIV
                                                 : SAY_RULES_FLAT_ADD_SUB;
    if (divides && !rules_allow_fractions(rules))
        return SAY_RULES_WHOLE;
    return divides && mention_fractions ? SAY_RULES_FRACTIONS : SAY_RULES_BRACKETS;
}

Buffer rules_for_players(Rules rules, bool mention_fractions, const Language *language) {
    const Phrase sentences[] = {brackets_and_division(rules, mention_fractions),
                                rules_allow_negatives(rules) ? SAY_NOTHING : SAY_RULES_NO_NEGATIVE};
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        if (sentences[i] != SAY_NOTHING)
            buffer_add_item(&text, phrase_in(language, SAY_BETWEEN_SENTENCES),
                            phrase_in(language, sentences[i]));
    return text;
}

Buffer task_for_players(const Deck *deck, Rules rules, const char *target, bool mention_fractions,
                        const Language *language) {
    const char *operators = WORDS("+ −", "+ − ×", "+ − × ÷")[rules_operator_count(rules) - 2];
    Buffer text =
        SAY(language, rules_let_cards_go_unused(rules) ? SAY_SHEET_USE_SOME : SAY_SHEET_USE_ALL,
            operators, target,
            phrase_in(language, deck_has_faces(deck) ? SAY_EACH_CARD : SAY_EACH_NUMBER));
    BUFFER_ADD(&text, phrase_in(language, SAY_BETWEEN_SENTENCES),
               rules_for_players(rules, mention_fractions, language).text);
    return text;
}
