#include "core/step.h"
#include "support/unit.h"

TEST(rules_print_in_one_way_and_read_back) {
    static const char *const CASES[][2] = {
        {" Classic : SOME:no-div", "classic:no-div:some"},
        {"whole:some", "countdown"},
        {"countdown:add-sub", "whole:add-sub:some"},
        {"whole:no-negative:some", "countdown:no-negative"},
        {"countdown:ordered:join:pow", "whole:some:pow:join:ordered"},
        {"flat:add-sub", "flat:add-sub"}};
    Rules rules;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_ok(rules_parse_any(text_of(CASES[i][0]), &rules, NULL));
        assert_string_equal(rules_text(rules).text, CASES[i][1]);
    }
    size_t valid = 0;
    for (unsigned bits = 0; bits < 1 << 16; bits++) {
        if (rules_validate_any((Rules)bits, NULL) != HAND24_OK)
            continue;
        valid++;
        assert_ok(rules_parse_any(text_of(rules_text((Rules)bits).text), &rules, NULL));
        assert_int_equal(rules, bits);
    }
    assert_int_equal(valid, 6 + 24 * 32);
    size_t all_names = 0;
    for (const RulesPart *part = RULES_PARTS; part->name; part++)
        all_names += strlen(part->name);
    assert_true(all_names < sizeof(RulesText));
}

TEST(bad_rules_are_refused_with_the_reason_and_the_valid_parts) {
    static const char *const CASES[][2] = {
        {"chess", "no rule"},           {"", "no rule"},
        {":some", "no rule"},           {"classic:", "no option"},
        {"classic:whole", "no option"}, {"chain:some", "only with classic and whole"},
        {"countdown:some", "twice"},    {"flat:no-div:add-sub", "both"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rules rules;
        Error error;
        assert_int_equal(rules_parse(text_of(CASES[i][0]), &rules, &error), HAND24_BAD_INPUT);
        assert_contains(error.message, CASES[i][1]);
        assert_contains(error.message,
                        "flat, classic, whole, chain, countdown, then any of :no-div");
    }
}

TEST(the_steps_of_a_solution_end_at_its_target) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    Random random = {11};
    size_t checked = 0;
    for (int round = 0; round < 500; round++) {
        Puzzle puzzle = random_puzzle(&random, EVERY_RULE[round % RULE_COUNT], 2 + round % 5, 13);
        assert_ok(engine_answer(engine, &puzzle, 50, &result, NULL));
        for (size_t i = 0; i < result.listed; i++, checked++) {
            Steps steps = solution_steps(result.solutions[i], &puzzle.hand, puzzle.rules);
            if (steps.count > 0)
                assert_true(fraction_equals(steps.steps[steps.count - 1].value,
                                            fraction_of(puzzle.target)));
        }
    }
    assert_true(checked > 2000);
    result_free(&result);
    engine_close(engine);
}

TEST(the_worked_example_of_the_bit_layout_holds) {
    Hand hand = puzzle_of("3 3 8 8", HAND24_CLASSIC, 24).hand;
    assert_string_equal(solution_text(solution_make(4 << OPERATOR_BITS | 55, 01302), &hand).text,
                        "8/(3-8/3)");
}

RUN_TESTS(CASE(rules_print_in_one_way_and_read_back),
          CASE(bad_rules_are_refused_with_the_reason_and_the_valid_parts),
          CASE(the_steps_of_a_solution_end_at_its_target),
          CASE(the_worked_example_of_the_bit_layout_holds))
