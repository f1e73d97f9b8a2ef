#include "core/deck.h"
#include "support/unit.h"

TEST(reads_every_spelling) {
    static const char *const CASES[][2] = {
        {"2 6 10 K", "2 6 10 13"},
        {"k,10,6,2", "2 6 10 13"},
        {"[2, 6, 10, 13]", "2 6 10 13"},
        {"(2;6;10;13)", "2 6 10 13"},
        {"4 0 0.0 6", "0 0 4 6"},
        {"T J Q K", "10 11 12 13"},
        {"♠A 10♥ KH HT", "1 10 10 13"},
        {"AS SA jd 10c", "1 1 10 11"},
        {"♠️A♥️2♦3♣4", "1 2 3 4"},
        {"２，６，１０，Ｋ", "2 6 10 13"},
        {"2、6、10、K", "2 6 10 13"},
        {"4.0 6. 07", "4 6 7"},
        {"1. 3 3 8 8", "3 3 8 8"},
        {"12) 3,3,8,8", "3 3 8 8"},
        {"(1001) K Q", "12 13"},
        {"[1] 3 3 8 8", "3 3 8 8"},
        {"１．\t[3, 8]", "3 8"},
        {"[1. 3. 8.]", "1 3 8"},
        {"1. 3.0 8.0", "3 8"},
        {"1) (3) (8)", "3 8"},
        {"(1) (3) (8)", "1 3 8"},
        {"01,10,02,0", "0 1 2 10"},
        {"10, 02, 0.0", "0 2 10"},
        {"3E+00 1.300000000000000000e+01 1.000e3", "3 13 1000"},
        {"['A', 'K']", "1 13"},
        {"\t2\u00a06\u300010 13\r", "2 6 10 13"},
        {"1000 1000 1000 1000 1000 1 1 1", "1 1 1 1000 1000 1000 1000 1000"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Puzzle puzzle = puzzle_of(CASES[i][0], HAND24_FLAT, 24);
        assert_string_equal(hand_key(&puzzle.hand).text, CASES[i][1]);
    }
}

TEST(faces_ten_changes_letters_but_not_numbers) {
    Hand hand;
    assert_ok(hand_parse(text_of("A J Q K 13"), true, &hand, NULL));
    assert_string_equal(hand_key(&hand).text, "1 10 10 10 13");
}

TEST(names_the_cause_of_a_refusal) {
    static const char *const CASES[][2] = {
        {"Joker 2 3 4", "joker"},
        {"🃏 2 3 4", "joker"},
        {"4878", "run together"},
        {"123", "run together"},
        {"KQJT", "run together"},
        {"1001 2", "limit of 1000"},
        {"99999999999999999999999 2", "limit of 1000"},
        {"1 2 3 4 5 6 7 8 9", "2 to 8 cards, not 9"},
        {"7", "2 to 8 cards, not 1"},
        {"", "no cards"},
        {"1000 1000 1000 1000 1000 2", "10^15"},
        {"2.5 3", "not a whole number"},
        {"1.000 3", "thousands"},
        {"1,000 25", "'1,000' could be one number"},
        {"[25, 1,050]", "'1,050' could be one number"},
        {"3 1,05", "'1,05' could be one number"},
        {"1'000 3", "one number"},
        {"1\u202f050 3", "one number"},
        {"1 000 3", "one number"},
        {"１，０００ 3", "one number"},
        {"1.25e1 3", "not a whole number"},
        {"1e23 3", "limit of 1000"},
        {"-3 4", "cannot be negative"},
        {"HKH 2", "not a card"},
        {"1,,3,4", "missing"},
        {"[[1,2],[3,4]]", "more follows"},
        {"1 \xff", "not UTF-8"},
        {"1 \xc0\xb1", "not UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Hand hand;
        Error error;
        assert_int_equal(hand_parse(text_of(CASES[i][0]), false, &hand, &error), HAND24_BAD_INPUT);
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(goes_through_every_hand_and_deal_once) {
    static const struct {
        int size;
        size_t hands;
        int64_t deals;
    } SIZES[] = {{4, 1820, 270725}, {5, 6188, 2598960}, {6, 18564, 20358520}};
    uint32_t previous = 0;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        size_t hands = 0;
        int64_t deals = 0;
        Hand hand = deck_first(&PLAYING_CARDS, SIZES[i].size);
        do {

            assert_true(hand_number(&hand) > previous);
            previous = hand_number(&hand);
            hands++;
            deals += deck_deals(&PLAYING_CARDS, &hand);
        } while (deck_next(&PLAYING_CARDS, &hand));
        assert_int_equal(hands, SIZES[i].hands);
        assert_int_equal((size_t)deck_count_hands(&PLAYING_CARDS, SIZES[i].size), SIZES[i].hands);
        assert_int_equal(deals, SIZES[i].deals);
        assert_int_equal((int64_t)deck_count_deals(&PLAYING_CARDS, SIZES[i].size), SIZES[i].deals);
    }
}

TEST(excerpts_are_safe_to_print) {
    assert_string_equal(text_excerpt(text_of("a\033[2J\n\xff×")).text, "a?[2J ?×");
    assert_string_equal(text_excerpt(text_of("1234567890123456789012345")).text,
                        "123456789012345678901234...");
}

RUN_TESTS(CASE(reads_every_spelling), CASE(faces_ten_changes_letters_but_not_numbers),
          CASE(names_the_cause_of_a_refusal), CASE(goes_through_every_hand_and_deal_once),
          CASE(excerpts_are_safe_to_print))
