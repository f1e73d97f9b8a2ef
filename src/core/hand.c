#include "core/hand.h"

#include "base/hash.h"
#include "base/number.h"

#include <assert.h>

/* With this bound every exact value fits in 53 bits: see fraction.h. */
static const int64_t MAX_PRODUCT = 1000000000000000;

enum { SUITS = 4 };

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

Hand hand_from_number(uint32_t number) {
    Hand hand = {0};
    for (uint32_t rest = number; rest; rest >>= 4)
        hand.size++;
    for (int i = hand.size - 1; i >= 0; i--, number >>= 4)
        hand.cards[i] = number & 15;
    return hand;
}

Hand hand_first(int size) {
    Hand hand = {.size = size};
    for (int i = 0; i < size; i++)
        hand.cards[i] = 1;
    return hand;
}

bool hand_next(Hand *hand) {
    int at = hand->size - 1;
    while (at >= 0 && hand->cards[at] == RANKS)
        at--;
    if (at < 0)
        return false;
    hand->cards[at]++;
    for (int i = at + 1; i < hand->size; i++)
        hand->cards[i] = hand->cards[at];
    return true;
}

static int64_t choose(int from, int taken) {
    int64_t ways = 1;
    for (int i = 0; i < taken; i++)
        ways = ways * (from - i) / (i + 1);
    return ways;
}

size_t hands_of_size(int size) {
    return (size_t)choose(RANKS + size - 1, size);
}

int64_t hand_deals(const Hand *hand) {
    int64_t deals = 1;
    for (int start = 0, end = 0; start < hand->size; start = end) {
        while (end < hand->size && hand->cards[end] == hand->cards[start])
            end++;
        deals *= choose(SUITS, end - start);
    }
    return deals;
}

int64_t deals_of_size(int size) {
    return choose(RANKS * SUITS, size);
}
