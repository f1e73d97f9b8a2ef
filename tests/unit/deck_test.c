#include "core/hand_list.h"
#include "support/unit.h"

static Deck parsed(const char *text) {
    Deck deck;
    assert_ok(deck_parse(text_of(text), &deck, NULL));
    return deck;
}

static Deck random_deck(Random *random) {
    Deck deck = {random_in(random, 0, 1) ? DECK_COPIES : DECK_NUMBERS,
                 .highest = random_in(random, 4, 12)};
    for (int number = 0; number <= deck.highest; number++)
        deck.copies[number] =
            (uint16_t)random_in(random, number == deck.highest, deck.kind == DECK_COPIES ? 3 : 1);
    return deck;
}

TEST(prints_a_deck_in_its_shortest_form) {
    static const char *const CASES[][2] = {
        {" Cards ", "cards"},       {"1-10x2,25x1,50x1,75x1,100x1", "tiles"},
        {"3,1,2, 0,9", "0-3,9"},    {"1-10x4,10x12", "1-9x4,10x16"},
        {"1000x1000", "1000x1000"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Deck deck = parsed(CASES[i][0]);
        assert_string_equal(deck_text(&deck).text, CASES[i][1]);
    }
}

TEST(reads_back_what_it_prints) {
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Deck deck = random_deck(&random), again = parsed(deck_text(&deck).text);
        assert_int_equal(again.kind, deck.kind);
        assert_int_equal(again.highest, deck.highest);
        assert_memory_equal(again.copies, deck.copies, sizeof deck.copies);
    }
}

/* The counts come from formulas, so they check the walk, and the walk checks the numbering. */
static void assert_walk_matches_counts(const Deck *deck, unsigned sizes) {
    static HandList list;
    assert_ok(hand_list_make(deck, sizes, &list, NULL));
    int64_t hands[MAX_CARDS + 1] = {0}, deals[MAX_CARDS + 1] = {0};
    uint32_t passed = 0, number;
    for (Hand hand = {0}; hands_next(deck, sizes, &hand); passed++) {
        Hand numbered = hand_list_at(&list, passed);
        assert_string_equal(hand_key(&numbered).text, hand_key(&hand).text);
        assert_true(hand_list_find(&list, &hand, &number));
        assert_int_equal(number, passed);
        hands[hand.size]++;
        deals[hand.size] += deck_deals(deck, &hand);
    }
    assert_int_equal(passed, list.count);
    for (int size = MIN_CARDS; size <= MAX_CARDS; size++) {
        assert_int_equal(hands[size],
                         sizes >> size & 1 ? (int64_t)deck_count_hands(deck, size) : 0);
        assert_int_equal(deals[size],
                         sizes >> size & 1 ? (int64_t)deck_count_deals(deck, size) : 0);
    }
}

TEST(numbers_every_hand_once) {
    assert_walk_matches_counts(&PLAYING_CARDS, 1 << 2 | 1 << 6);
    assert_walk_matches_counts(&TILES, 1 << 6);
    Random random = {2};
    for (int round = 0; round < 60; round++) {
        Deck deck = random_deck(&random);
        unsigned sizes = 1U << random_in(&random, 2, 8);
        sizes |= 1U << random_in(&random, 2, 8);
        if (hand_list_check(&deck, sizes, NULL) == HAND24_OK)
            assert_walk_matches_counts(&deck, sizes);
    }
}

TEST(knows_the_sizes_of_well_known_decks) {
    Deck digits = parsed("0-9");
    assert_int_equal((int64_t)deck_count_hands(&TILES, 6), 13243);
    assert_int_equal((int64_t)deck_count_deals(&TILES, 6), 134596);
    assert_int_equal((int64_t)deck_count_hands(&digits, 4), 715);
    assert_int_equal((int64_t)deck_count_hands(&PLAYING_CARDS, 8), 125970);
    assert_int_equal((int64_t)deck_count_deals(&PLAYING_CARDS, 8), 752538150);
}

TEST(finds_no_hand_that_the_deck_lacks) {
    static HandList list;
    assert_ok(hand_list_make(&TILES, 1 << 3, &list, NULL));
    for (const char *const *cards = WORDS("1 1 1", "25 25 1", "1 2 11", "0 1 2", "1 2 101", "1 2");
         *cards; cards++) {
        Puzzle puzzle = puzzle_of(*cards, HAND24_FLAT, 24);
        assert_false(hand_list_find(&list, &puzzle.hand, &(uint32_t){0}));
    }
}

RUN_TESTS(CASE(prints_a_deck_in_its_shortest_form), CASE(reads_back_what_it_prints),
          CASE(numbers_every_hand_once), CASE(knows_the_sizes_of_well_known_decks),
          CASE(finds_no_hand_that_the_deck_lacks))
