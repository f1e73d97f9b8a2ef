#include "core/hand.h"

#include "base/hash.h"
#include "base/number.h"

#include <assert.h>

/* With this bound every exact value fits in 53 bits: see fraction.h. */
static const int64_t MAX_PRODUCT = 1000000000000000;

Status hand_make(const int *cards, size_t count, Hand *hand, Error *error) {
    if (count < MIN_CARDS || count > MAX_CARDS)
        return REFUSE(error, SAY_CARD_COUNT, DIGITS(MIN_CARDS), DIGITS(MAX_CARDS), DIGITS(count));
    Hand sorted = {.size = (int)count};
    int64_t product = 1;
    for (size_t i = 0; i < count; i++) {
        if (cards[i] < 0 || cards[i] > HAND24_MAX_CARD)
            return REFUSE(error, SAY_CARD_RANGE, DIGITS(HAND24_MAX_CARD), DIGITS(cards[i]));
        product *= cards[i] ? cards[i] : 1;
        if (product > MAX_PRODUCT)
            return REFUSE(error, SAY_CARD_PRODUCT, NULL);
        size_t at = i;
        for (; at > 0 && sorted.cards[at - 1] > cards[i]; at--)
            sorted.cards[at] = sorted.cards[at - 1];
        sorted.cards[at] = (uint16_t)cards[i];
    }
    *hand = sorted;
    return HAND24_OK;
}

char *hand_format(char *out, const Hand *hand, char separator) {
    for (int i = 0; i < hand->size; i++) {
        if (i > 0)
            *out++ = separator;
        out = number_format(out, hand->cards[i]);
    }
    return out;
}

HandKey hand_key(const Hand *hand) {
    HandKey key;
    key.length = (size_t)(hand_format(key.text, hand, ' ') - key.text);
    key.text[key.length] = '\0';
    return key;
}

uint64_t hand_hash(const Hand *hand, uint64_t seed) {
    HandKey key = hand_key(hand);
    return hash_bytes(key.text, key.length, seed);
}

static void swap_cards(Hand *hand, int a, int b) {
    uint16_t card = hand->cards[a];
    hand->cards[a] = hand->cards[b];
    hand->cards[b] = card;
}

bool hand_next_order(Hand *hand) {
    int rise = hand->size - 2, larger = hand->size - 1;
    while (rise >= 0 && hand->cards[rise] >= hand->cards[rise + 1])
        rise--;
    if (rise < 0)
        return false;
    while (hand->cards[larger] <= hand->cards[rise])
        larger--;
    swap_cards(hand, rise, larger);
    for (int front = rise + 1, back = hand->size - 1; front < back;)
        swap_cards(hand, front++, back--);
    return true;
}

bool hand_is_listed(const Hand *hand) {
    return hand->size <= MAX_LISTED_SIZE && hand->cards[0] >= 1 &&
           hand->cards[hand->size - 1] <= RANKS;
}

uint32_t hand_number(const Hand *hand) {
    assert(hand_is_listed(hand));
    uint32_t number = 0;
    for (int i = 0; i < hand->size; i++)
        number = number << 4 | hand->cards[i];
    return number;
}
