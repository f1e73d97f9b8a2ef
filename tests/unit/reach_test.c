#include "core/deck.h"
#include "support/unit.h"

static void assert_agrees_with_solver(Engine *engine, Puzzle puzzle, Span span, int32_t stride) {
    static uint64_t bits[TARGET_WORDS(HIGHEST_REACH)];
    assert_ok(engine_targets(engine, &puzzle.hand, puzzle.rules, span.high, bits, NULL));
    for (puzzle.target = span.high; puzzle.target >= span.low; puzzle.target -= stride) {
        bool solvable;
        assert_ok(engine_can_solve(engine, &puzzle, &solvable, NULL));
        if (solvable != targets_have(bits, puzzle.target))
            fail_msg("%s, %s, target %d of %d", hand_key(&puzzle.hand).text,
                     rules_text(puzzle.rules).text, puzzle.target, span.high);
    }
}

TEST(all_targets_agree_with_the_one_target_solvers) {
    static const int HIGHEST[] = {4, 13, 25, 100, 1000};
    static const int32_t HIGH[] = {1, 63, 200, 1000, 1023, 1024, 5000, HIGHEST_REACH};
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Random random = {13};
    for (int round = 0; round < 1000; round++) {
        int size = random_in(&random, 2, 6);
        Puzzle puzzle = random_puzzle(&random, EVERY_RULE[round % RULE_COUNT], size,
                                      HIGHEST[random_in(&random, 0, 4)]);
        int32_t high = HIGH[random_in(&random, 0, 7)];
        assert_agrees_with_solver(engine, puzzle, (Span){1, high},
                                  high / (size == 6 ? 60 : 400) | 1);
        if (puzzle.target <= HIGHEST_REACH)
            assert_agrees_with_solver(engine, puzzle, (Span){puzzle.target, puzzle.target}, 1);
    }
    engine_close(engine);
}

TEST(goes_through_every_set_of_tiles_once) {
    size_t sets = 0;
    int64_t deals = 0;
    Hand hand = tiles_first();
    do {
        sets++;
        deals += tile_deals(&hand);
    } while (tiles_next(&hand));
    assert_int_equal(sets, 13243);
    assert_int_equal(deals, 134596);
}

RUN_TESTS(CASE(all_targets_agree_with_the_one_target_solvers),
          CASE(goes_through_every_set_of_tiles_once))
