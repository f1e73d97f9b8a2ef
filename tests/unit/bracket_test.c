#include "support/definition.h"
#include "support/oracle.h"
#include "support/unit.h"

/* Cuts off the last operator and what follows it: a card, or one group in brackets. */
static void drop_spare_group(char *text) {
    char *at = text + strlen(text) - 1;
    for (int depth = 0; depth > 0 || !strchr("+*", *at); at--)
        depth += (*at == ')') - (*at == '(');
    *at = '\0';
}

static Expressions cores_of(const Result *result, Arena *arena) {
    Expressions cores = {0};
    for (size_t i = 0; i < result->listed; i++) {
        SolutionText solution = solution_text(result->solutions[i], &result->puzzle.hand);
        if (!flattened_is_core(flattened_parse(solution.text, arena)) &&
            !(result->puzzle.rules & HAND24_SOME))
            drop_spare_group(solution.text);
        const Flattened *core = flattened_parse(solution.text, arena);
        assert_true(flattened_is_core(core));
        expressions_add(&cores, core);
    }
    expressions_make_distinct(&cores);
    return cores;
}

/* Each solution is right, and is a different core. Returns the cores. */
static Expressions assert_listing_is_sound(Engine *engine, const Puzzle *puzzle) {
    Result result = {0};
    bool solvable;
    assert_ok(engine_answer(engine, puzzle, LIST_ALL, &result, NULL));
    assert_ok(engine_can_solve(engine, puzzle, &solvable, NULL));
    assert_int_equal(solvable, result.count > 0);
    assert_int_equal(result.difficulty > 0, result.count > 0);
    for (size_t i = 0; i < result.listed; i++) {
        Rational value;
        SolutionText solution = solution_text(result.solutions[i], &puzzle->hand);
        if (strcmp(oracle_judge(solution.text, puzzle, &value), "correct") != 0)
            fail_msg("%s is not %d under %s rules", solution.text, puzzle->target,
                     rules_text(puzzle->rules).text);
    }
    Arena arena = {0};
    Expressions cores = cores_of(&result, &arena);
    assert_int_equal(cores.count, result.count);
    arena_free(&arena);
    result_free(&result);
    return cores;
}

static void assert_agrees_with_definition(Engine *engine, const Puzzle *puzzle) {
    Expressions listed = assert_listing_is_sound(engine, puzzle);
    Expressions defined = definition_solve(puzzle);
    if (listed.count != defined.count)
        fail_msg("%s, %s, target %d: %zu solutions, not %zu", hand_key(&puzzle->hand).text,
                 rules_text(puzzle->rules).text, puzzle->target, listed.count, defined.count);
    for (size_t i = 0; i < listed.count && i < defined.count; i++)
        assert_string_equal(listed.items[i].name, defined.items[i].name);
    free(listed.items);
    free(defined.items);
}

TEST(lists_the_cores_of_the_definition) {
    static const int HIGHEST[] = {4, 13, 13, 50, 1000};
    Engine *engines[] = {open_engine(NULL, KERNEL_FASTEST), open_engine(NULL, KERNEL_PORTABLE)};
    Random random = {3};
    for (int round = 0; round < 2400; round++) {
        Rules rules = EVERY_RULE[random_in(&random, FLAT_RULE_COUNT, RULE_COUNT - 1)];
        int size = round % 12 ? random_in(&random, 2, 4) : 5;
        Puzzle puzzle = random_puzzle(&random, rules, size, HIGHEST[round % 5]);
        if (round % 7 == 0)
            puzzle.target = random_in(&random, 1, 30);
        assert_agrees_with_definition(engines[round / 12 % 2], &puzzle);
    }
    engine_close(engines[0]);
    engine_close(engines[1]);
}

TEST(lists_the_cores_of_the_definition_for_six_cards) {
    const Puzzle puzzles[] = {
        puzzle_of("1 2 2 3 8 8", HAND24_CLASSIC, 24),
        puzzle_of("1 1 2 4 4 7", HAND24_WHOLE, 1),
        puzzle_of("14 14 15 28 29 43", HAND24_CLASSIC, 29),
        /* Working back from this target overflows 64 bits. */
        puzzle_of("1 997 998 999 1000 1000", HAND24_CLASSIC, 999999999),
    };
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        assert_agrees_with_definition(engine, &puzzles[i]);
    Random random = {9};
    for (int i = FLAT_RULE_COUNT; i < RULE_COUNT; i++) {
        Puzzle puzzle = random_puzzle(&random, EVERY_RULE[i], 6, 4);
        assert_agrees_with_definition(engine, &puzzle);
    }
    engine_close(engine);
}

TEST(finds_sound_solutions_for_large_hands_and_cards) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Random random = {4};
    for (int round = 0; round < 30; round++) {
        Puzzle puzzle =
            random_puzzle(&random, HAND24_CLASSIC, round % 10 ? 6 + round % 2 : 8, 1000);
        Expressions cores = assert_listing_is_sound(engine, &puzzle);
        assert_true(cores.count > 0); /* the target was made from these cards */
        free(cores.items);
    }
    engine_close(engine);
}

TEST(counts_seven_and_eight_cards) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Puzzle puzzle = puzzle_of("1 2 3 4 5 6 7", HAND24_CLASSIC, 24);
    Expressions cores = assert_listing_is_sound(engine, &puzzle);
    assert_int_equal(cores.count, 13515);
    free(cores.items);
    Result result = {0};
    puzzle = puzzle_of("1 2 3 4 5 6 7 8", HAND24_CLASSIC, 24);
    assert_ok(engine_answer(engine, &puzzle, 0, &result, NULL));
    assert_int_equal(result.count, 322331);
    result_free(&result);
    engine_close(engine);
}

TEST(prints_the_core_and_then_the_spare_cards) {
    static const char *const CASES[][2] = {
        {"3 4 12 12", "(12+12)*(4-3)\n4*(12-3)-12\n"},
        {"5 5 7 7", "5+5+7+7\n"},
        {"5 5 7 7", "7*7-5*5\n"},
        {"5 5 7 7", "5*5-7/7\n"},
        {"5 5 7 7", "(7-5)*(5+7)\n"},
        {"1 2 3 4", "2*3*4*1\n"},
        {"3 3 8 8", "8/(3-8/3)\n"},
        {"4 8 12 12 12", "12+12+(4+8-12)\n"},
        {"1 1 1 11 13", "(11+13)*(1*1*1)\n"},
    };
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Puzzle puzzle = puzzle_of(CASES[i][0], HAND24_CLASSIC, 24);
        assert_ok(engine_answer(engine, &puzzle, LIST_ALL, &result, NULL));
        char *listing = listing_of(&result);
        assert_contains(listing, CASES[i][1]);
        free(listing);
    }
    result_free(&result);
    engine_close(engine);
}

/* A new engine has only sketches for such cards. One that has met them often has shared tables. */
TEST(earlier_hands_and_the_kernel_change_no_list) {
    Engine *warm = open_engine(NULL, KERNEL_FASTEST);
    Result first = {0}, later = {0};
    Random random = {6};
    size_t solutions = 0;
    for (int round = 0; round < 400; round++) {
        int cards[6], size = 5 + round % 2;
        for (int i = 0; i < size; i++)
            cards[i] =
                random_in(&random, 0, 2) ? random_in(&random, 14, 24) : random_in(&random, 1, 6);
        /* These targets leave most cards spare. */
        Puzzle puzzle = {.rules = round % 8 < 6 ? HAND24_CLASSIC : HAND24_WHOLE,
                         .target = cards[0] + (round % 3 ? cards[1] : 0)};
        assert_ok(hand_make(cards, (size_t)size, &puzzle.hand, NULL));
        Engine *cold = open_engine(NULL, KERNEL_PORTABLE);
        assert_ok(engine_answer(cold, &puzzle, LIST_ALL, &first, NULL));
        engine_close(cold);
        for (int again = 0; again < 5; again++) {
            assert_ok(engine_answer(warm, &puzzle, LIST_ALL, &later, NULL));
            assert_same_answer(&first, &later);
        }
        solutions += first.count;
    }
    assert_true(solutions > 10000);
    result_free(&first);
    result_free(&later);
    engine_close(warm);
}

/* Each has two equally plain ways to use its spare cards. These are what earlier releases chose. */
TEST(a_tie_between_spare_forms_always_goes_the_same_way) {
    const struct {
        Puzzle puzzle;
        const char *listing;
    } cases[] = {
        {puzzle_of("2 5 7 20 991 997", HAND24_CLASSIC, 988027), "991*997*(7-2-20/5)\n"},
        {puzzle_of("4 6 9 20 44 997", HAND24_CLASSIC, 997), "997*((20+44-4)/6-9)\n"},
    };
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    for (size_t round = 0; round < 6 * COUNT_OF(cases); round++) {
        assert_ok(engine_answer(engine, &cases[round % 2].puzzle, LIST_ALL, &result, NULL));
        char *listing = listing_of(&result);
        assert_string_equal(listing, cases[round % 2].listing);
        free(listing);
    }
    result_free(&result);
    engine_close(engine);
}

TEST(hands_that_share_little_leave_little_behind) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    Random random = {7};
    for (int round = 0; round < 2000; round++) {
        int cards[6];
        for (int i = 0; i < 6; i++)
            cards[i] = random_in(&random, 1, 100);
        Puzzle puzzle = {.rules = HAND24_CLASSIC, .target = 317};
        assert_ok(hand_make(cards, 6, &puzzle.hand, NULL));
        assert_ok(engine_answer(engine, &puzzle, LIST_ALL, &result, NULL));
    }
    assert_in_range(engine_bytes(engine), 1, 8 << 20);
    result_free(&result);
    engine_close(engine);
}

/* Each hand comes up often enough to have its tables shared, until there is no more room. */
TEST(a_full_catalog_changes_no_list) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result first = {0}, later = {0};
    Random random = {8};
    for (int round = 0; round < 260; round++) {
        int cards[7], size = round > 250 ? 7 : 6;
        for (int i = 0; i < size; i++)
            cards[i] = random_in(&random, 14, 130);
        Puzzle puzzle = {.rules = HAND24_CLASSIC, .target = cards[0]};
        assert_ok(hand_make(cards, (size_t)size, &puzzle.hand, NULL));
        Engine *cold = open_engine(NULL, KERNEL_FASTEST);
        assert_ok(engine_answer(cold, &puzzle, LIST_ALL, &first, NULL));
        engine_close(cold);
        for (int again = 0; again < 5; again++) {
            assert_ok(engine_answer(engine, &puzzle, LIST_ALL, &later, NULL));
            assert_same_answer(&first, &later);
        }
    }
    assert_in_range(engine_bytes(engine), 78 << 20, 90 << 20);
    result_free(&first);
    result_free(&later);
    engine_close(engine);
}

TEST(database_and_live_listings_are_identical) {
    Engine *stored = open_engine(built_database(), KERNEL_FASTEST);
    Engine *live = open_engine(NULL, KERNEL_FASTEST);
    Result from_file = {0}, fresh = {0};
    Random random = {5};
    for (int round = 0; round < 600; round++) {
        Puzzle puzzle =
            random_puzzle(&random, round % 2 ? HAND24_CLASSIC : HAND24_WHOLE, 4 + round % 3, 13);
        puzzle.target = 24;
        if (!hand_is_listed(&puzzle.hand))
            continue;
        size_t limit = round % 5 == 0 ? LIST_ALL : (size_t)round % 5 - 1;
        assert_ok(engine_answer(stored, &puzzle, limit, &from_file, NULL));
        assert_ok(engine_answer(live, &puzzle, limit, &fresh, NULL));
        assert_true(from_file.from_database && !fresh.from_database);
        assert_same_answer(&from_file, &fresh);
    }
    result_free(&from_file);
    result_free(&fresh);
    engine_close(stored);
    engine_close(live);
}

RUN_TESTS(CASE(lists_the_cores_of_the_definition),
          CASE(lists_the_cores_of_the_definition_for_six_cards),
          CASE(finds_sound_solutions_for_large_hands_and_cards), CASE(counts_seven_and_eight_cards),
          CASE(prints_the_core_and_then_the_spare_cards),
          CASE(earlier_hands_and_the_kernel_change_no_list),
          CASE(a_tie_between_spare_forms_always_goes_the_same_way),
          CASE(hands_that_share_little_leave_little_behind), CASE(a_full_catalog_changes_no_list),
          CASE(database_and_live_listings_are_identical))
