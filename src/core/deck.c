#include "core/deck.h"

#include "base/number.h"

enum { SUITS = 4, MOST_COPIES = 1000 };

/* So that counting them cannot overflow. */
static const double MOST_DEALS = 1e17;

const Deck PLAYING_CARDS = {DECK_CARDS, RANKS, {0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}};
const Deck TILES = {
    DECK_COPIES, 100, {0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, [25] = 1, [50] = 1, [75] = 1, [100] = 1}};

static Status refuse(Text part, const char *fault, Error *error) {
    return BAD_INPUT(error,
                     "'%s' %s; a deck is cards, tiles, numbers such as 0-9, or numbers with their "
                     "copies such as 1-10x2,25x1",
                     text_excerpt(part).text, fault);
}

/* Takes what precedes an x off `rest`, which is NULL text if there is none. */
static Text before_times(Text *rest) {
    for (size_t at = 0; at < rest->length; at++) {
        Glyph glyph = text_glyph(*rest, at);
        if (to_lower(glyph.code) == 'x' || glyph.code == U'×') {
            Text before = text_slice(*rest, 0, at);
            *rest = text_from(*rest, at + glyph.width);
            return before;
        }
    }
    Text all = *rest;
    *rest = (Text){0};
    return all;
}

/* A comma parts the list, so a leading zero shows a thousand that it has cut. */
static bool read_number(Text text, uint64_t least, uint64_t most, uint64_t *number) {
    text = text_trim(text);
    return !(text.length > 1 && text.bytes[0] == '0') && number_parse(text, least, most, number);
}

static Status add_part(Text part, bool is_first, Deck *deck, Error *error) {
    Text times = part, upper = before_times(&times), lower;
    uint64_t low, high, copies = 1;
    text_split(&upper, '-', &lower);
    if (!read_number(lower, 0, HAND24_MAX_CARD, &low) ||
        !read_number(upper.bytes ? upper : lower, low, HAND24_MAX_CARD, &high))
        return refuse(part, "is no number or rising range within 0 to 1000", error);
    if (times.bytes && !read_number(times, 1, MOST_COPIES, &copies))
        return refuse(part, "needs 1 to 1000 copies after its x", error);
    DeckKind kind = times.bytes ? DECK_COPIES : DECK_NUMBERS;
    if (!is_first && kind != deck->kind)
        return refuse(part, "differs from the parts before it: all give their copies, or none does",
                      error);
    deck->kind = kind;
    for (uint64_t number = low; number <= high; number++) {
        if (kind == DECK_NUMBERS && deck->copies[number])
            return refuse(part, "names a number for the second time", error);
        if (deck->copies[number] + copies > MOST_COPIES)
            return refuse(part, "makes more than 1000 copies of a number", error);
        deck->copies[number] = (uint16_t)(deck->copies[number] + copies);
    }
    deck->highest = (int)high > deck->highest ? (int)high : deck->highest;
    return HAND24_OK;
}

Status deck_parse(Text text, Deck *deck, Error *error) {
    text = text_trim(text);
    if (text_is_any(text, WORDS("cards", "tiles"))) {
        *deck = text_is(text, "cards") ? PLAYING_CARDS : TILES;
        return HAND24_OK;
    }
    *deck = (Deck){0};
    bool is_first = true;
    for (Text part; text_split(&text, ',', &part); is_first = false)
        TRY(add_part(part, is_first, deck, error));
    return HAND24_OK;
}

DeckText deck_text(const Deck *deck) {
    DeckText out;
    char *end = stpcpy(out.text, deck->kind == DECK_CARDS ? "cards"
                                 : deck_is_tiles(deck)    ? "tiles"
                                                          : "");
    bool has_name = end > out.text;
    for (int low = 0, high = 0; !has_name && low <= deck->highest; low = ++high) {
        while (high < deck->highest && deck->copies[high + 1] == deck->copies[low])
            high++;
        if (!deck->copies[low])
            continue;
        end = number_format_signed(stpcpy(end, end > out.text ? "," : ""), low);
        if (high > low)
            end = number_format_signed(stpcpy(end, "-"), high);
        if (deck->kind == DECK_COPIES)
            end = number_format(stpcpy(end, "x"), deck->copies[low]);
    }
    *end = '\0';
    return out;
}

Deck deck_of_numbers(int lowest, int highest) {
    Deck deck = {DECK_NUMBERS, .highest = highest};
    for (int number = lowest; number <= highest; number++)
        deck.copies[number] = 1;
    return deck;
}

void deck_cut(Deck *deck, int highest) {
    while (deck->highest > highest || (deck->highest > 0 && !deck->copies[deck->highest]))
        deck->copies[deck->highest--] = 0;
}

bool deck_is_tiles(const Deck *deck) {
    return deck->kind == TILES.kind && memcmp(deck->copies, TILES.copies, sizeof TILES.copies) == 0;
}

bool deck_has_courts_as_tens(const Deck *deck) {
    return deck->highest == 10 && deck->copies[9] > 0 && deck->copies[10] > deck->copies[9];
}

unsigned deck_usual_sizes(const Deck *deck, unsigned sizes) {
    if (deck_is_tiles(deck))
        return 1U << TILES_DRAWN;
    while (sizes & (sizes - 1) && deck_first(deck, 31 - __builtin_clz(sizes)).size == 0)
        sizes &= ~(1U << (31 - __builtin_clz(sizes)));
    return sizes;
}

bool deck_has_faces(const Deck *deck) {
    bool fits = deck->kind != DECK_NUMBERS && !deck->copies[0] && deck->highest <= RANKS;
    for (int rank = 1; rank <= RANKS; rank++)
        fits &= deck->copies[rank] <= SUITS;
    return fits;
}

/* How many cards from `start` on are alike. */
static int run_at(const Hand *hand, int start) {
    int end = start;
    while (end < hand->size && hand->cards[end] == hand->cards[start])
        end++;
    return end - start;
}

bool deck_holds(const Deck *deck, const Hand *hand) {
    for (int at = 0; at < hand->size; at += run_at(hand, at))
        if (run_at(hand, at) > deck_allows(deck, hand->cards[at]))
            return false;
    return true;
}

/* The highest number of which a whole hand is within the limits. */
static int highest_that_fits(int size) {
    int cards[MAX_CARDS] = {0};
    for (Hand hand; hand_make(cards, (size_t)size, &hand, NULL) == HAND24_OK;)
        for (int i = 0; i < size; i++)
            cards[i]++;
    return cards[0] - 1;
}

Status deck_check_size(const Deck *deck, int size, Error *error) {
    int largest[MAX_CARDS], count = 0;
    for (int number = deck->highest; number >= 0; number--)
        for (int copy = 0; copy < deck_allows(deck, number) && count < size; copy++)
            largest[count++] = number;
    if (count < size)
        return BAD_INPUT(error, "the deck has %d card%s, too few for a hand of %d", count,
                         count == 1 ? "" : "s", size);
    Hand hand;
    Error limit;
    if (hand_make(largest, (size_t)size, &hand, &limit) != HAND24_OK)
        return BAD_INPUT(error, "the numbers go too high for this size: %s; any up to %d will do",
                         limit.message, highest_that_fits(size));
    if (deck_count_deals(deck, size) > MOST_DEALS)
        return BAD_INPUT(
            error, "the deck has more than 10^17 deals of %d cards; give it fewer copies", size);
    return HAND24_OK;
}

/* Fills the hand from `place` on with the lowest cards from `number` on. */
static bool fill_from(const Deck *deck, Hand *hand, int place, int number) {
    for (; place < hand->size && number <= deck->highest; number++)
        for (int left = deck_allows(deck, number); left > 0 && place < hand->size; left--)
            hand->cards[place++] = (uint16_t)number;
    return place == hand->size;
}

Hand deck_first(const Deck *deck, int size) {
    Hand hand = {.size = size};
    return fill_from(deck, &hand, 0, 0) ? hand : (Hand){0};
}

bool deck_next(const Deck *deck, Hand *hand) {
    Hand next = *hand;
    for (int place = hand->size - 1; place >= 0; place--) {
        if (fill_from(deck, &next, place, hand->cards[place] + 1)) {
            *hand = next;
            return true;
        }
    }
    return false;
}

static double choose(double from, int taken) {
    double ways = 1;
    for (int i = 0; i < taken; i++)
        ways = ways * (from - i) / (i + 1);
    return ways;
}

static int count_copies(const Deck *deck, int most_of_each) {
    int count = 0;
    for (int number = 0; number <= deck->highest; number++)
        count += deck->copies[number] < most_of_each ? deck->copies[number] : most_of_each;
    return count;
}

double deck_count_hands(const Deck *deck, int size) {
    if (deck->kind != DECK_COPIES)
        return choose(count_copies(deck, 1) + size - 1, size);
    double hands[MAX_CARDS + 1] = {1}; /* by size, of the numbers so far */
    for (int number = 0; number <= deck->highest; number++)
        for (int cards = size; cards > 0; cards--)
            for (int taken = 1; taken <= cards && taken <= deck->copies[number]; taken++)
                hands[cards] += hands[cards - taken];
    return hands[size];
}

double deck_count_deals(const Deck *deck, int size) {
    double cards = count_copies(deck, MOST_COPIES), orderings = 1;
    for (int i = 0; i < size; i++)
        orderings *= cards;
    return deck->kind == DECK_NUMBERS ? orderings : choose(cards, size);
}

/* Each run of equal cards picks its copies; or, among numbers, the places that it stands in. */
int64_t deck_deals(const Deck *deck, const Hand *hand) {
    int64_t deals = 1;
    for (int at = 0, run; at < hand->size; at += run) {
        run = run_at(hand, at);
        int from = deck->kind == DECK_NUMBERS ? hand->size - at : deck->copies[hand->cards[at]];
        for (int i = 0; i < run; i++)
            deals = deals * (from - i) / (i + 1);
    }
    return deals;
}

int64_t deck_deals_in_order(const Deck *deck, const Hand *hand) {
    int64_t deals = 1;
    for (int at = 0, run; deck->kind != DECK_NUMBERS && at < hand->size; at += run) {
        run = run_at(hand, at);
        for (int i = 0; i < run; i++)
            if (__builtin_mul_overflow(deals, deck->copies[hand->cards[at]] - i, &deals))
                return INT64_MAX;
    }
    return deals;
}
