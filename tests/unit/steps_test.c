#include "check/judge.h"
#include "game/hint.h"
#include "solve/find/moves.h"
#include "support/rational.h"
#include "support/unit.h"

static Judgement judged(const Question *question, const char *answer, unsigned flags) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Judgement judgement;
    assert_ok(judge_answer(engine, question, text_of(answer),
                           (JudgeOptions){.flags = HAND24_STEPS | flags}, &judgement, NULL));
    engine_close(engine);
    return judgement;
}

/* `expected` is the verdict, the faulty step or 0, and the losing step or -1. */
static void expect_under(Rules rules, int32_t target, unsigned flags, const char *cards,
                         const char *answer, const char *expected) {
    Puzzle puzzle = puzzle_of(cards, rules, target);
    Question question = question_of(&puzzle);
    Judgement judgement = judged(&question, answer, flags);
    char found[64];
    int64_t lost_at;
    assert_ok(judge_lost_at(&question, HAND24_STEPS | flags, &judgement, &lost_at, NULL));
    snprintf(found, sizeof found, "%s %zu %d", verdict_name(judgement.verdict), judgement.step,
             (int)lost_at);
    if (strcmp(found, expected) != 0)
        fail_msg("'%.200s' is %s, not %s", answer, found, expected);
}

static void expect(const char *cards, const char *answer, const char *expected) {
    expect_under(HAND24_CLASSIC, 24, 0, cards, answer, expected);
}

TEST(each_fault_is_found_at_its_step) {
    expect("4 4 6 8", "4 + 8 = 12\n6 - 4 = 2\n2 * 12 = 24\nAnswer: (6 - 4) * 12 = 24",
           "wrong-cards 4 -1");
    expect("1 2 3 4", "(1+2+3)x4=25", "wrong-step 1 -1");
    expect("1 2 3 4", "(1+2+3)x4=6*5=24", "wrong-step 1 -1");
    expect("1 2 3 4", "(1+2+3)x4=24=1/0", "wrong-step 1 -1");
    expect("1 2 3 4", "1+2=3 (left: 3 4); 3*4=12", "wrong-step 1 -1");
    expect("1 2 3 4", "1+2=3; 3*4=12; 12*2=24", "wrong-cards 3 2");
    expect("1 2 3 4", "2*3=6", "wrong-cards 0 -1");
    expect("1 2 3 4", "1+2=3, 3+3=6, 6+4=10", "wrong-value 0 3");
    expect("1 2 3 4", "1+2=3, 3-3=0, 4/0=0", "division-by-zero 3 2");
    expect("1 2 3 4", "1+2=3, 3^3=27", "not-allowed 2 -1");
    expect("1 2 3 4", "-1+2=1", "not-allowed 1 -1");
    expect("1 2 3 4", "1+2=3, 3+(3=6", "unreadable 2 -1");
    expect("1 2 3 4", "Let me see.", "unreadable 0 -1");
    expect("2 12", "6/3*12=24", "wrong-cards 1 -1");
    expect("3 3 8 8", "8 / 3 = 2.67\n3 - 2.67 = 0.33\n8 / 0.33 = 24", "wrong-step 1 -1");
    expect("1 5 5 5", "5*5=25, 25-1=24", "wrong-cards 0 1");
    expect("1 2 5 7", "1 - 5 = -4; 2 - 7 = -5; -4 * -5 = 20", "wrong-value 0 1");
    expect("1 1 1 1", "1+1=2, 1+1=2, 2*2=4", "wrong-value 0 0");
    expect("1 1 1 1", "no solution", "correct 0 0");
    expect("1 2 3 4", "no solution", "missed-solution 0 -1");
    expect("1 1 1 1 1 1 1", "1+1=2", "wrong-cards 0 -1");
    expect_under(HAND24_WHOLE, 24, 0, "1 5 5 5", "1/5=0.2, 5-0.2=4.8, 4.8*5=24", "not-allowed 1 0");
    expect_under(HAND24_CLASSIC | HAND24_NO_DIV, 24, 0, "1 2 3 4", "2/1=2", "not-allowed 1 -1");
}

TEST(working_is_read_as_people_write_it) {
    for (
        const char *const *answer = WORDS(
            "1+2=3, 3+3=6, 6x4=24", "1. 1+2=3\n2. 3+3=6\n3. 6×4", "(1+2+3)×4=6×4=24", "(1+2+3)*4",
            "24 = (1+2+3)*4",
            "Steps:\r\n1 + 2 = 3 (left: 3, 3, 4)\r\n3 + 3 = 6 (left: 6 4)\r\n6 * 4 = 24 (left: 24)\r\nAnswer: (1+2+3)*4 = 24",
            "**Step 1:** Add 1 and 2: $1 + 2 = 3$\n- \\(3 + 3 = 6\\)\n3) 6 \\times 4 = \\boxed{24}\nThat makes 24.",
            "First, 1+2=3. Then 3+3=6 and 6*4=**24**!", "(1) 1+2=3\n(2) 3+3=6\n3: 6*4=",
            "(1+2+3)*4\n  = 6*4\n  = 24", "第1步：1＋2＝3，3＋3＝6；6×4＝24。", "1+2, 3+3, 6*4",
            "1+2=3 (2 cards used), 3+3=6\n6+4 (left: 10)\n6*4", "So 2 : 1 = 2, 2*3*4 = 24");
        *answer; answer++)
        expect("1 2 3 4", *answer, "correct 0 -1");
    expect_under(HAND24_COUNTDOWN, 900, 0, "3 6 25 50 75 100",
                 "3+6=9\n9*100=900\nSo (3+6)*100 = 900", "correct 0 -1");
    expect_under(HAND24_CLASSIC, 24, HAND24_UNARY_MINUS, "2 26", "-2+26=24", "correct 0 -1");
}

TEST(a_step_stands_if_any_reading_works) {
    expect("3 3 8 8", "8 / 3 = 8/3\n3 - 8/3 = 1/3\n8 / 1/3 = 24", "correct 0 -1");
    expect("3 3 8 8", "8:3=\\frac{8}{3}, 3-\\frac{8}{3}=\\frac13, 8/(1/3)=24", "correct 0 -1");
    expect("1 5 5 5", "1 / 5 = 0.2, 5 - 0.2 = 4.8, 24/5 * 5 = 24", "correct 0 -1");
    expect("3 3 8 8", "8/3=8/3, 8/3=8/3", "wrong-cards 0 2");
    /* Only the third step shows which 1/2 the second one took. */
    expect_under(HAND24_CLASSIC, 7, 0, "1 1 2 2 3", "1/2=1/2, 3+1/2=7/2, 7/2*2*1=7",
                 "correct 0 -1");
    expect_under(HAND24_CLASSIC, 7, 0, "1 1 2 2 3", "1/2=1/2, 3+1/2=7/2, 7/2 / 0.5=7",
                 "correct 0 -1");
}

TEST(extraction_takes_all_of_the_working) {
    for (const char *const *reply =
             WORDS("<think>1*1=2</think>\n1+2=3\n3+3=6\n6*4=24<|im_end|>",
                   "1*1=2 <answer>1+2=3\n3+3=6\n6*4=24</answer> 1*1=2",
                   "1*1=2\nAnswer:\n1+2=3\n3+3=6\n6*4=24", "1*1=2\nAnswer: (1+2+3)*4");
         *reply; reply++)
        expect_under(HAND24_CLASSIC, 24, HAND24_EXTRACT, "1 2 3 4", *reply, "correct 0 -1");
    expect_under(HAND24_CLASSIC, 24, HAND24_EXTRACT, "1 2 3 4", "<think>1*2*3*4=24",
                 "unreadable 0 -1");
}

/* In quadratic time these would take hours. */
TEST(long_text_takes_linear_time) {
    enum { LENGTH = 400000 };
    static char text[LENGTH + 64];
    Puzzle puzzle = puzzle_of("1 2 3 4", HAND24_CLASSIC, 24);
    Question question = question_of(&puzzle);
    for (const char *const *unit = WORDS("x", "1=1 so ", "=", "\n", "1. ", "a: ", "(", " ", "1+2\n",
                                         "1=1(left:", "1,000+", "Ax", "1+2, ", "[", "1+2 is ", "- ",
                                         "(1)", "\\\\", "1 = 1 ? ");
         *unit; unit++) {
        char *end = text;
        while (end < text + LENGTH)
            end = stpcpy(end, *unit);
        stpcpy(end, "9=9");
        assert_int_not_equal(judged(&question, text, 0).verdict, HAND24_CORRECT);
    }
}

TEST(printed_steps_are_correct_and_a_changed_one_is_caught) {
    Random random = {12};
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    size_t changed = 0;
    for (int round = 0; round < 600; round++) {
        Rules rules = EVERY_RULE[random_in(&random, FLAT_RULE_COUNT, RULE_COUNT - 1)];
        Puzzle puzzle = random_puzzle(&random, rules, random_in(&random, 2, 5), 9);
        Question question = question_of(&puzzle);
        assert_ok(engine_answer(engine, &puzzle, 8, &result, NULL));
        for (size_t i = 0; i < result.listed; i++) {
            WorkingText working;
            solution_working(&working, result.solutions[i], &puzzle, "; ");
            expect_under(rules, puzzle.target, 0, hand_key(&puzzle.hand).text, working.text,
                         "correct 0 -1");
            Steps steps = solution_steps(result.solutions[i], &puzzle.hand, rules);
            if (steps.count == 0)
                continue;
            int wrong = random_in(&random, 0, steps.count - 1);
            steps.steps[wrong].value =
                fraction_apply(steps.steps[wrong].value, OP_ADD, fraction_of(1));
            char *end = working.text;
            for (int at = 0; at < steps.count; at++)
                end = stpcpy(stpcpy(end, step_text(&steps.steps[at]).text), "\n");
            Judgement judgement = judged(&question, working.text, 0);
            assert_int_equal(judgement.verdict, HAND24_WRONG_STEP);
            assert_int_equal(judgement.step, wrong + 1);
            changed++;
        }
    }
    assert_true(changed > 300);
    result_free(&result);
    engine_close(engine);
}

static bool plainly_allowed(Rules rules, int op, Rational value) {
    int operators = rules & HAND24_ADD_SUB ? 2 : rules & HAND24_NO_DIV ? 3 : 4;
    return op < operators && value.bottom != 0 &&
           (value.top >= 0 || !(rules & HAND24_NO_NEGATIVE)) &&
           (op < 3 || rules & HAND24_CLASSIC || value.bottom == 1);
}

static bool plainly_wins(const Rational *values, size_t count, Rules rules, int target) {
    for (size_t i = 0; i < count; i++)
        if ((count == 1 || rules & HAND24_SOME) && rational_is(values[i], target))
            return true;
    for (size_t pair = 0; pair < count * count * 4; pair++) {
        size_t a = pair / 4 / count, b = pair / 4 % count, kept = 1;
        Rational rest[MAX_POSITION + 1] = {rational_apply(values[a], "+-*/"[pair % 4], values[b])};
        for (size_t i = 0; i < count; i++)
            if (i != a && i != b)
                rest[kept++] = values[i];
        if (a != b && plainly_allowed(rules, (int)(pair % 4), rest[0]) &&
            plainly_wins(rest, kept, rules, target))
            return true;
    }
    return false;
}

static bool position_plainly_wins(const Position *position, Rules rules, int target) {
    Rational values[MAX_POSITION];
    for (size_t i = 0; i < position->count; i++)
        values[i] = (Rational){position->values[i].numerator, position->values[i].denominator};
    return plainly_wins(values, position->count, rules, target);
}

static size_t times_listed(const Moves *moves, Fraction a, Operator op, Fraction b) {
    size_t times = 0;
    for (const Step *step = moves->steps; step < moves->steps + moves->count; step++)
        times +=
            step->op == op &&
            ((fraction_equals(step->left, a) && fraction_equals(step->right, b)) ||
             (op % 2 == 0 && fraction_equals(step->left, b) && fraction_equals(step->right, a)));
    return times;
}

TEST(moves_agree_with_a_plain_search) {
    Random random = {4};
    size_t solvable = 0;
    for (int round = 0; round < 4000; round++) {
        Rules rules = EVERY_RULE[random_in(&random, FLAT_RULE_COUNT, RULE_COUNT - 1)];
        rules |= round % 3 ? 0 : HAND24_NO_NEGATIVE;
        int target = random_in(&random, -3, 30);
        Position position = {0};
        for (int count = round % 400 ? random_in(&random, 1, 4) : 5; count > 0; count--) {
            Rational value = rational_reduce(
                random_in(&random, -4, 9), random_in(&random, 0, 2) ? 1 : random_in(&random, 2, 4));
            cards_add(&position, (Fraction){(int64_t)value.top, (int64_t)value.bottom});
        }
        assert_ok(cards_finish(&position, CARDS_POSITION, NULL));
        Moves moves;
        assert_ok(moves_find(&position, rules, target, &moves, NULL));
        assert_int_equal(moves.solvable, position_plainly_wins(&position, rules, target));
        bool can_win;
        assert_ok(position_can_win(&position, rules, target, &can_win, NULL));
        assert_int_equal(moves.solvable, can_win);
        for (size_t i = 0; i < moves.count; i++) {
            Position left;
            position_after(&position, &moves.steps[i], &left);
            assert_int_equal(i < moves.winning, position_plainly_wins(&left, rules, target));
        }
        for (size_t pair = 0; pair < position.count * position.count * 4; pair++) {
            const Fraction *a = &position.values[pair / 4 / position.count],
                           *b = &position.values[pair / 4 % position.count];
            Rational value =
                rational_apply((Rational){a->numerator, a->denominator}, "+-*/" [pair % 4],
                               (Rational) { b->numerator, b->denominator });
            if (a != b)
                assert_int_equal(times_listed(&moves, *a, (Operator)(pair % 4), *b),
                                 plainly_allowed(rules, (int)(pair % 4), value));
        }
        Plan plan;
        assert_ok(plan_for(&position, rules, target, &plan, NULL));
        for (int i = 0; i < plan.steps.count; i++)
            position_after(&position, &plan.steps.steps[i], &position);
        assert_true(!moves.solvable || position_find(&position, fraction_of(target)) >= 0);
        solvable += moves.solvable;
    }
    assert_in_range(solvable, 400, 3500);
}

/* t + 1/x - 1/(x+1) misses t by one part in t*x*x, which in the end no double shows. */
TEST(moves_tell_a_near_miss_from_a_win) {
    enum { TARGET = 1000 };
    for (int64_t x = 1 << 10; x < 1 << 25; x += x / 2) {
        Position position = {3, .values = {{1, x + 1}, {1, x}, {TARGET, 1}}};
        assert_ok(cards_finish(&position, CARDS_POSITION, NULL));
        Moves moves;
        assert_ok(moves_find(&position, HAND24_CLASSIC, TARGET, &moves, NULL));
        assert_int_equal(moves.solvable, position_plainly_wins(&position, HAND24_CLASSIC, TARGET));
    }
}

TEST(the_library_lists_moves_and_hints) {
    hand24_fraction numbers[HAND24_MAX_POSITION];
    size_t count;
    static hand24_moves found;
    char hint[HAND24_MAX_TEXT];
    assert_ok(hand24_parse_position("8, 2/6", 0, numbers, &count, NULL));
    assert_ok(hand24_find_moves(numbers, count, HAND24_CLASSIC, 24, &found, NULL));
    assert_true(found.solvable && found.count == 6 && found.moves[0].winning &&
                !found.moves[1].winning);
    assert_string_equal(found.moves[0].step, "8 / (1/3) = 24");
    assert_int_equal(found.moves[0].left[0].numerator, 24);
    assert_int_equal(hand24_find_moves(numbers, count, HAND24_FLAT, 24, &found, NULL),
                     HAND24_BAD_INPUT);
    numbers[0].denominator = 0;
    assert_int_equal(hand24_find_moves(numbers, count, HAND24_CLASSIC, 24, &found, NULL),
                     HAND24_BAD_INPUT);
    const char *const HINTS[][2] = {{"3 3 8 8", "You will need a fraction."},
                                    {"1 1 1 8", "Try to reach 3 × 8."},
                                    {"4 6", "One step makes 24."},
                                    {"1 1", "These numbers cannot make 24."}};
    for (size_t i = 0; i < COUNT_OF(HINTS); i++) {
        assert_ok(hand24_parse_position(HINTS[i][0], 0, numbers, &count, NULL));
        assert_ok(hand24_hint(numbers, count, HAND24_CLASSIC, 24, hint, NULL));
        assert_string_equal(hint, HINTS[i][1]);
    }
}

TEST(the_library_prints_and_judges_steps) {
    hand24 *handle;
    hand24_solutions *solutions;
    hand24_judgement *judgement;
    const int cards[] = {1, 2, 3, 4};
    const char reply[] = "so <w>1+2=3; 3*4=12; 12*2=24</w>";
    size_t start;
    assert_ok(hand24_new(&handle, NULL));
    assert_ok(hand24_solve(handle, (int[]){3, 8}, 2, HAND24_CLASSIC, 24, 1, &solutions, NULL));
    assert_null(hand24_solutions_steps(solutions));
    hand24_solutions_next(solutions);
    assert_string_equal(hand24_solutions_steps(solutions), "3 * 8 = 24 (left: 24)");
    assert_ok(hand24_judge(handle, cards, 4, HAND24_CLASSIC, 24, reply, strlen(reply), HAND24_STEPS,
                           "<w>", 0, &judgement, NULL));
    assert_int_equal(hand24_judgement_step(judgement), 3);
    assert_int_equal(hand24_judgement_lost_at(judgement), 2);
    assert_int_equal(hand24_judgement_answer(judgement, &start), 22);
    assert_int_equal(start, 6);
    hand24_judgement_free(judgement);
    hand24_solutions_free(solutions);
    hand24_close(handle);
}

TEST(the_library_judges_searches_near_misses_and_a_hundred_numbers) {
    hand24 *handle;
    hand24_judgement *judgement;
    int cards[HAND24_MAX_JUDGED];
    size_t count;
    char ones[2 * HAND24_MAX_JUDGED], sum[sizeof ones];
    for (size_t i = 0; i < sizeof ones; i++) {
        ones[i] = "1 "[i % 2];
        sum[i] = "1+"[i % 2];
    }
    ones[sizeof ones - 1] = '\0';
    assert_ok(hand24_new(&handle, NULL));
    assert_ok(hand24_parse_judged(ones, 0, cards, &count, NULL));
    assert_ok(hand24_check(handle, cards, count, HAND24_CLASSIC, 100, sum, sizeof sum - 1, 0,
                           &judgement, NULL));
    assert_int_equal(hand24_judgement_verdict(judgement), HAND24_CORRECT);
    hand24_judgement_free(judgement);
    assert_ok(hand24_judge(handle, cards, count, HAND24_CLASSIC, 103, sum, sizeof sum - 1, 0, NULL,
                           3, &judgement, NULL));
    assert_string_equal(hand24_verdict_name(hand24_judgement_verdict(judgement)), "near");
    assert_string_equal(hand24_judgement_distance(judgement), "3");
    hand24_judgement_free(judgement);

    const char search[] = "8+3=11, 8/3=2.67, 3-2.67=0.33, 8/0.33=24";
    const unsigned flags = HAND24_BACKTRACK | HAND24_ROUNDED;
    assert_int_equal(hand24_check(handle, (int[]){3, 3, 8, 8}, 4, HAND24_CLASSIC, 24, search,
                                  strlen(search), flags, &judgement, NULL),
                     HAND24_BAD_INPUT);
    assert_ok(hand24_check(handle, (int[]){3, 3, 8, 8}, 4, HAND24_CLASSIC, 24, search,
                           strlen(search), HAND24_STEPS | flags, &judgement, NULL));
    assert_int_equal(hand24_judgement_verdict(judgement), HAND24_CORRECT);
    assert_int_equal(hand24_judgement_lost_at(judgement), -1);
    hand24_judgement_free(judgement);
    hand24_close(handle);
}

RUN_TESTS(CASE(the_library_judges_searches_near_misses_and_a_hundred_numbers),
          CASE(each_fault_is_found_at_its_step), CASE(working_is_read_as_people_write_it),
          CASE(a_step_stands_if_any_reading_works), CASE(extraction_takes_all_of_the_working),
          CASE(long_text_takes_linear_time),
          CASE(printed_steps_are_correct_and_a_changed_one_is_caught),
          CASE(moves_agree_with_a_plain_search), CASE(moves_tell_a_near_miss_from_a_win),
          CASE(the_library_lists_moves_and_hints), CASE(the_library_prints_and_judges_steps))
