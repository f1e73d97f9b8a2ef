#include "core/deck.h"
#include "solve/reach/reach.h"
#include "support/definition.h"
#include "support/plain.h"
#include "support/unit.h"

/* Each serves all hands, so nothing that one leaves behind may count for the next. */
static Reach *reach_with(Kernel kernel) {
    static Reach *reaches[KERNEL_PORTABLE + 1];
    return reaches[kernel] ? reaches[kernel] : (reaches[kernel] = reach_new(kernel));
}

static void assert_targets(const Hand *hand, Rules rules, int cards, int32_t high,
                           const bool *made) {
    static uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    for (Kernel kernel = KERNEL_FASTEST; kernel <= KERNEL_PORTABLE; kernel++) {
        reach_find(reach_with(kernel), hand, rules, cards, high, bits);
        for (int32_t target = 1; target <= high; target++)
            if (made[target] != targets_have(bits, target))
                fail_msg("%s, %s, %d cards, kernel %d, target %d of %d", hand_key(hand).text,
                         rules_text(rules).text, cards, kernel, target, high);
    }
}

/* The range decides which values are dropped and which lanes are used, so it tries two. */
static void assert_all_right(const Hand *hand, Rules rules, int32_t high, int32_t other_high) {
    static bool made[HIGHEST_REACH + 1];
    int cards[MAX_CARDS] = {0};
    for (int i = 0; i < hand->size; i++)
        cards[i] = hand->cards[i];
    memset(made, 0, sizeof made);
    if (rules & (HAND24_CLASSIC | HAND24_WHOLE))
        definition_targets(hand, rules, HIGHEST_REACH, made);
    else
        plain_targets(cards, hand->size, rules, HIGHEST_REACH, made);
    assert_targets(hand, rules, hand->size, high, made);
    assert_targets(hand, rules, hand->size, other_high, made);
}

TEST(all_targets_agree_with_the_independent_solvers) {
    static const int HIGHEST[] = {4, 13, 25, 100, 1000};
    static const int32_t HIGH[] = {200, 1000, 1023, 1024, 5000, HIGHEST_REACH};
    Random random = {13};
    for (int round = 0; round < 130; round++) {
        int size = round % 4 == 0 ? 6 : random_in(&random, 2, 5);
        Hand hand = random_puzzle(&random, HAND24_CLASSIC, size, HIGHEST[round % 5]).hand;
        for (int at = size == 6 ? round / 4 % 3 : 0; at < RULE_COUNT; at += size == 6 ? 3 : 1)
            assert_all_right(&hand, EVERY_RULE[at], random_in(&random, 1, 64),
                             HIGH[random_in(&random, 0, 5)]);
    }
}

/* With a low range, only a zero can get rid of the large cards. */
TEST(zeros_ones_and_repeats_agree_too) {
    static const char *const HANDS[] = {
        "0 0 0 0 0 0",       "1 1 1 1 1 1",      "0 0 1 1 1000 1000", "0 5 700 801 903 1000",
        "2 2 3 601 800 997", "3 4 7 7 500 1000", "1 2 3 4 611 997",   "1 1000 1000 1000 1000 1000"};
    for (size_t i = 0; i < COUNT_OF(HANDS); i++) {
        Hand hand = puzzle_of(HANDS[i], HAND24_CLASSIC, 1).hand;
        for (int at = 0; at < RULE_COUNT; at++)
            assert_all_right(&hand, EVERY_RULE[at], 5, HIGHEST_REACH);
    }
}

/* Of numerator + denominator, for any value of those cards. */
static double bound_of(const Hand *hand, int first, int end) {
    double bound = 1;
    for (int i = first; i < end; i++)
        bound *= hand->cards[i] + 1;
    return bound;
}

/* Its bound is over half of `bound`, and under it. */
static Hand hand_just_under(Random *random, int size, int highest, double bound) {
    for (;;) {
        Hand hand;
        int cards[MAX_CARDS];
        for (int i = 0; i < size; i++)
            cards[i] = random_in(random, 1, highest);
        if (hand_make(cards, (size_t)size, &hand, NULL) == HAND24_OK &&
            bound_of(&hand, 0, size) < bound && bound_of(&hand, 0, size) > bound / 2)
            return hand;
    }
}

TEST(fractions_are_exact_on_both_sides_of_what_floats_hold) {
    Random random = {17};
    for (int round = 0; round < 12; round++) {
        Hand hand = hand_just_under(&random, 5 + round % 2, 120, 0x1p24 * (1 << round / 2 % 3));
        assert_all_right(&hand, HAND24_CLASSIC, 1000, HIGHEST_REACH);
    }
}

/* The two largest cards can bring the others' values down the furthest. */
TEST(whole_numbers_are_exact_on_both_sides_of_what_floats_hold) {
    static const Rules RULES[] = {HAND24_WHOLE, HAND24_COUNTDOWN, HAND24_FLAT, HAND24_CHAIN};
    Random random = {19};
    for (int round = 0; round < 24; round++) {
        Hand hand = hand_just_under(&random, 6, 200, 0x1p42);
        int32_t high = (int32_t)(0x1p24 / bound_of(&hand, 4, 6)) - 1;
        assert_all_right(&hand, RULES[round % 4], high, high * (2 + round / 4));
    }
}

/* Where a*b*c is within 1 of a multiple of d, an error in its last digit changes the targets. */
TEST(near_misses_are_told_from_hits_on_both_sides_of_what_floats_hold) {
    Random random = {31};
    for (int round = 0; round < 1200;) {
        int c[] = {random_in(&random, 200, 290), random_in(&random, 200, 290),
                   random_in(&random, 200, 290), random_in(&random, 170, 250), 1};
        int product = c[0] * c[1] * c[2];
        if ((product + 1) % c[3] > 2 || product / c[3] >= HIGHEST_REACH)
            continue;
        Hand hand;
        assert_ok(hand_make(c, (size_t)(4 + round / 6 % 2), &hand, NULL));
        assert_all_right(&hand, EVERY_RULE[3 * round++ % RULE_COUNT], product / c[3],
                         product / c[3] + 1);
    }
}

TEST(the_largest_hands_are_exact_in_doubles) {
    Random random = {23};
    for (int round = 0; round < 12; round++) {
        Hand hand = hand_just_under(&random, 6, HAND24_MAX_CARD, 1.1e15);
        assert_all_right(&hand, EVERY_RULE[3 * round % RULE_COUNT], 1000, HIGHEST_REACH);
    }
}

TEST(fewer_cards_make_what_the_smaller_hands_make) {
    Random random = {29};
    for (int round = 0; round < 16; round++) {
        Rules rules = round % 2 ? HAND24_COUNTDOWN : HAND24_CLASSIC | HAND24_SOME;
        Hand hand = random_puzzle(&random, rules, 3 + round / 2 % 4, 100).hand;
        bool made[STORED_TARGETS + 1] = {0};
        assert_targets(&hand, rules_using_every_card(rules), hand.size - 1, STORED_TARGETS, made);
        for (int cards = 1; cards < hand.size; cards++) {
            for (unsigned set = 1; set < 1U << hand.size; set++) {
                Hand smaller = {0};
                for (int i = 0; i < hand.size; i++)
                    if (set >> i & 1)
                        smaller.cards[smaller.size++] = hand.cards[i];
                if (smaller.size == cards)
                    definition_targets(&smaller, rules, STORED_TARGETS, made);
            }
            assert_targets(&hand, rules, cards, STORED_TARGETS, made);
        }
    }
}

/* Of the 49,500 puzzles with two small tiles and a target from 100 to 999. */
static int solved_with(const int large[4], Kernel kernel) {
    int solved = 0;
    for (int a = 1; a <= 10; a++) {
        for (int b = a; b <= 10; b++) {
            Hand hand;
            uint64_t bits[TARGET_WORDS(999)];
            assert_ok(
                hand_make((int[]){a, b, large[0], large[1], large[2], large[3]}, 6, &hand, NULL));
            reach_find(reach_with(kernel), &hand, HAND24_COUNTDOWN, 6, 999, bits);
            solved += targets_count(bits, (Span){100, 999});
        }
    }
    return solved;
}

/* The totals are among the results of randomdude999/countdown. */
TEST(four_large_tiles_solve_as_many_puzzles_as_is_published) {
    for (Kernel kernel = KERNEL_FASTEST; kernel <= KERNEL_PORTABLE; kernel++) {
        assert_int_equal(solved_with((int[]){12, 14, 17, 57}, kernel), 49493);
        assert_int_equal(solved_with((int[]){48, 49, 97, 98}, kernel), 40495);
    }
}

TEST(goes_through_every_set_of_tiles_once) {
    size_t sets = 0;
    int64_t deals = 0;
    Hand hand = deck_first(&TILES, TILES_DRAWN);
    do {
        sets++;
        deals += deck_deals(&TILES, &hand);
    } while (deck_next(&TILES, &hand));
    assert_int_equal(sets, 13243);
    assert_int_equal(deals, 134596);
}

RUN_TESTS(CASE(all_targets_agree_with_the_independent_solvers),
          CASE(zeros_ones_and_repeats_agree_too),
          CASE(fractions_are_exact_on_both_sides_of_what_floats_hold),
          CASE(whole_numbers_are_exact_on_both_sides_of_what_floats_hold),
          CASE(near_misses_are_told_from_hits_on_both_sides_of_what_floats_hold),
          CASE(the_largest_hands_are_exact_in_doubles),
          CASE(fewer_cards_make_what_the_smaller_hands_make),
          CASE(four_large_tiles_solve_as_many_puzzles_as_is_published),
          CASE(goes_through_every_set_of_tiles_once))
