#include "solve/parts.h"

void parts_begin(Parts *parts, const Hand *hand) {
    parts->hand = *hand;
    parts->all = (1U << hand->size) - 1;
    parts->part_of[0] = parts->size_of[0] = 0;
    for (unsigned set = 1; set <= parts->all; set++) {
        int card = __builtin_ctz(set);
        unsigned others = set & (set - 1);
        int twin = 0;
        while (hand->cards[twin] != hand->cards[card] || parts->part_of[others] >> twin & 1)
            twin++;
        parts->part_of[set] = (uint8_t)(parts->part_of[others] | 1U << twin);
        parts->size_of[set] = (uint8_t)(parts->size_of[others] + 1);
    }
}

bool parts_next_cut(const Parts *parts, Part part, Cut *cut) {
    for (Part small = cut->small; (small = (small - part) & part) != 0;) {
        Part large = parts_rest(parts, part, small);
        int surplus = parts->size_of[large] - parts->size_of[small];
        if (parts->part_of[small] == small && (surplus > 0 || (surplus == 0 && small <= large))) {
            *cut = (Cut){small, large};
            return true;
        }
    }
    return false;
}

Hand parts_cards(const Parts *parts, Part part) {
    Hand cards = {0};
    for (Part rest = part; rest; rest &= rest - 1)
        cards.cards[cards.size++] = parts->hand.cards[__builtin_ctz(rest)];
    return cards;
}
