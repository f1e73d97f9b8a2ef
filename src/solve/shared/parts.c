#include "solve/shared/parts.h"

void parts_begin(Parts *parts, const Hand *hand) {
    Part all = (1U << hand->size) - 1, repeats = 0;
    for (int i = 1; i < hand->size; i++)
        repeats |= (Part)(hand->cards[i] == hand->cards[i - 1]) << i;
    parts->hand = *hand;
    if (all == parts->all && repeats == parts->repeats)
        return;
    parts->all = all;
    parts->repeats = repeats;
    parts->cut_count = 0;
    memset(parts->cuts_of, 0, (all + 1) * sizeof *parts->cuts_of);
    parts->part_of[0] = parts->size_of[0] = 0;
    for (unsigned set = 1; set <= parts->all; set++) {
        int card = __builtin_ctz(set);
        unsigned others = set & (set - 1);
        int first = 31 - __builtin_clz(~repeats & ((2U << card) - 1));
        Part taken = parts->part_of[others];
        /* The carry runs through the equal cards that are taken, to the next one. */
        parts->part_of[set] = (uint8_t)(taken | (taken + (1U << first)));
        parts->size_of[set] = (uint8_t)(parts->size_of[others] + 1);
    }
}

void parts_list_cuts(Parts *parts, Part part) {
    Cut *first = parts->cuts + parts->cut_count, *end = first;
    for (Part small = 0; (small = (small - part) & part) != 0;) {
        Part large = parts_rest(parts, part, small);
        int surplus = parts->size_of[large] - parts->size_of[small];
        *end = (Cut){(uint8_t)small, (uint8_t)large};
        end += (parts->part_of[small] == small) & (surplus + (small <= large) > 0);
    }
    parts->cuts_of[part] = (Cuts){first, end};
    parts->cut_count += (size_t)(end - first);
}

Hand parts_cards(const Parts *parts, Part part) {
    Hand cards = {0};
    for (Part rest = part; rest; rest &= rest - 1)
        cards.cards[cards.size++] = parts->hand.cards[__builtin_ctz(rest)];
    return cards;
}
