#include "core/hand_list.h"

static const double MOST_HANDS = 1e8;

Status hand_list_check(const Deck *deck, unsigned sizes, Error *error) {
    double hands = 0;
    for (unsigned rest = sizes; rest; rest &= rest - 1)
        hands += deck_count_hands(deck, __builtin_ctz(rest));
    if (hands > MOST_HANDS)
        return BAD_INPUT(
            error, "that is %.15g hands, over the limit of 10^8; choose a smaller size or deck",
            hands);
    for (unsigned rest = sizes; rest; rest &= rest - 1)
        TRY(deck_check_size(deck, __builtin_ctz(rest), error));
    return HAND24_OK;
}

/* Counts for larger sizes than those listed may wrap round, but are never read. */
Status hand_list_make(const Deck *deck, unsigned sizes, HandList *list, Error *error) {
    TRY(hand_list_check(deck, sizes, error));
    list->deck = *deck;
    list->sizes = sizes;
    for (int cards = 0; cards <= MAX_CARDS; cards++) {
        list->hands_from[deck->highest + 1][cards] = cards == 0;
        for (int number = deck->highest; number >= 0; number--) {
            uint32_t hands = 0;
            for (int taken = 0; taken <= cards && taken <= deck_allows(deck, number); taken++)
                hands += list->hands_from[number + 1][cards - taken];
            list->hands_from[number][cards] = hands;
        }
    }
    list->first_of[0] = 0;
    for (int size = 0; size <= MAX_CARDS; size++)
        list->first_of[size + 1] =
            list->first_of[size] + (sizes >> size & 1) * list->hands_from[0][size];
    list->count = list->first_of[MAX_CARDS + 1];
    return HAND24_OK;
}

bool hands_next(const Deck *deck, unsigned sizes, Hand *hand) {
    if (hand->size > 0 && deck_next(deck, hand))
        return true;
    unsigned larger = sizes & ~((2U << hand->size) - 1);
    *hand = larger ? deck_first(deck, __builtin_ctz(larger)) : (Hand){0};
    return hand->size > 0;
}

static int most_taken(const HandList *list, int card, int left) {
    return deck_allows(&list->deck, card) < left ? deck_allows(&list->deck, card) : left;
}

/* Before a hand come those with a lower next card, and those with more copies of it. */
bool hand_list_find(const HandList *list, const Hand *hand, uint32_t *number) {
    if (!(list->sizes >> hand->size & 1) || !deck_holds(&list->deck, hand))
        return false;
    *number = list->first_of[hand->size];
    for (int at = 0, from = 0; at < hand->size;) {
        int card = hand->cards[at], left = hand->size - at;
        *number += list->hands_from[from][left] - list->hands_from[card][left];
        while (at < hand->size && hand->cards[at] == card)
            at++;
        for (int taken = most_taken(list, card, left); left - taken < hand->size - at; taken--)
            *number += list->hands_from[card + 1][left - taken];
        from = card + 1;
    }
    return true;
}

Hand hand_list_at(const HandList *list, uint32_t number) {
    Hand hand = {0};
    while (list->first_of[hand.size + 1] <= number)
        hand.size++;
    number -= list->first_of[hand.size];
    for (int at = 0, card = 0; at < hand.size; card++) {
        int left = hand.size - at;
        uint32_t from_here = list->hands_from[card][left] - number;
        while (list->hands_from[card + 1][left] >= from_here)
            card++;
        number = list->hands_from[card][left] - from_here;
        int taken = most_taken(list, card, left);
        for (; number >= list->hands_from[card + 1][left - taken]; taken--)
            number -= list->hands_from[card + 1][left - taken];
        while (taken-- > 0)
            hand.cards[at++] = (uint16_t)card;
    }
    return hand;
}
