#include "core/deck.h"
#include "support/plain.h"
#include "support/unit.h"

static void assert_agrees_with_plain(Engine *engine, const Puzzle *puzzle) {
    int cards[MAX_CARDS];
    for (int i = 0; i < MAX_CARDS; i++)
        cards[i] = puzzle->hand.cards[i];
    char *expected;
    size_t length;
    FILE *out = open_memstream(&expected, &length);
    plain_list(cards, puzzle->hand.size, puzzle->rules, puzzle->target, out);
    fclose(out);

    Result result = {0};
    bool solvable;
    assert_ok(engine_answer(engine, puzzle, LIST_ALL, &result, NULL));
    assert_ok(engine_can_solve(engine, puzzle, &solvable, NULL));
    char *listing = listing_of(&result);
    if (strcmp(listing, expected) != 0)
        fail_msg("%s, %s, target %d", hand_key(&puzzle->hand).text, rules_text(puzzle->rules).text,
                 puzzle->target);
    assert_int_equal(result.count, result.listed);
    assert_int_equal(solvable, length > 0);
    free(listing);
    free(expected);
    result_free(&result);
}

static void assert_both_kernels_agree(const Puzzle *puzzle) {
    for (Kernel kernel = KERNEL_FASTEST; kernel <= KERNEL_PORTABLE; kernel++) {
        Engine *engine = open_engine(NULL, kernel);
        assert_agrees_with_plain(engine, puzzle);
        engine_close(engine);
    }
}

TEST(database_and_both_kernels_agree_on_listed_hands) {
    Engine *stored = open_engine(built_database(), KERNEL_FASTEST);
    Random random = {1};
    for (int size = 4; size <= 6; size++) {
        Puzzle puzzle = {deck_first(&PLAYING_CARDS, size), HAND24_FLAT, 24};
        do {
            if (size > 4 && random_in(&random, 0, size == 5 ? 20 : 400) > 0)
                continue;
            assert_agrees_with_plain(stored, &puzzle);
            assert_both_kernels_agree(&puzzle);
        } while (deck_next(&PLAYING_CARDS, &puzzle.hand));
    }
    engine_close(stored);
}

TEST(kernels_agree_on_any_cards_and_target) {
    static const int HIGHEST[] = {13, 60, 1000};
    Random random = {2};
    for (int round = 0; round < 2400; round++) {
        int size = round % 20 ? random_in(&random, 2, 5) : 6;
        Puzzle puzzle =
            random_puzzle(&random, EVERY_RULE[random_in(&random, 0, FLAT_RULE_COUNT - 1)], size,
                          HIGHEST[round % 3]);
        assert_both_kernels_agree(&puzzle);
    }
}

TEST(kernels_agree_on_large_hands_and_at_the_edges_of_their_lanes) {
    static const struct {
        const char *cards;
        int32_t target;
    } CASES[] = {
        {"1 1 2 2 3 3 13", 24},
        {"0 0 1 3 3 3 13", 24},
        {"2 2 2 2 2 2 13 13", 24},
        {"13 13 13 13 13 13 13 13", 815730721},
        {"1 1 1 1000 1000 1000 1000 1000", 1000000000},
        {"7 127 128 129", 127 * 128 * 129 / 7}, /* the largest dividends of the narrow kernel */
        {"3 127 128 129", 127 * 128 * 129 / 3},
        {"1 255 257 257", 255 * 257 * 257 + 1}, /* a float cannot hold this */
        {"999 999 999 1000", 997002},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Puzzle puzzle = puzzle_of(CASES[i].cards, HAND24_FLAT, CASES[i].target);
        assert_both_kernels_agree(&puzzle);
        puzzle.rules = HAND24_CHAIN;
        assert_both_kernels_agree(&puzzle);
    }
}

TEST(difficulty_counts_the_halvings_of_the_successful_share) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    /* 6 of 24 * 64 expressions succeed: one in 2^8. */
    Puzzle puzzle = puzzle_of("2 6 10 K", HAND24_FLAT, 24);
    assert_ok(engine_answer(engine, &puzzle, 0, &result, NULL));
    assert_int_equal(result.difficulty, 900);
    /* 2+2 and 2*2, of four expressions. */
    puzzle = puzzle_of("2 2", HAND24_FLAT, 4);
    assert_ok(engine_answer(engine, &puzzle, 0, &result, NULL));
    assert_int_equal(result.difficulty, 200);
    result_free(&result);
    engine_close(engine);
}

RUN_TESTS(CASE(database_and_both_kernels_agree_on_listed_hands),
          CASE(kernels_agree_on_any_cards_and_target),
          CASE(kernels_agree_on_large_hands_and_at_the_edges_of_their_lanes),
          CASE(difficulty_counts_the_halvings_of_the_successful_share))
