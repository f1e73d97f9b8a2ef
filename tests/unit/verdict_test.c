#include "check/judge.h"
#include "support/oracle.h"
#include "support/unit.h"

typedef struct {
    Rules rules;
    const char *cards;
    const char *answer;
    const char *reason; /* a part of it */
} Case;

#define CLASSIC(...)                                                                               \
    { HAND24_CLASSIC, __VA_ARGS__ }
#define ASSERT_VERDICTS(verdict, ...)                                                              \
    assert_verdicts(verdict, (const Case[]){__VA_ARGS__, {HAND24_FLAT, NULL, NULL, NULL}})

static Judgement judge(const Puzzle *puzzle, Text answer, unsigned flags) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Judgement judgement;
    Question question = question_of(puzzle);
    assert_ok(
        judge_answer(engine, &question, answer, (JudgeOptions){.flags = flags}, &judgement, NULL));
    engine_close(engine);
    return judgement;
}

static void assert_verdicts(const char *verdict, const Case *cases) {
    for (; cases->cards; cases++) {
        Puzzle puzzle = puzzle_of(cases->cards, cases->rules, 24);
        Judgement judgement = judge(&puzzle, text_of(cases->answer), 0);
        Buffer reason;
        judgement_reason(&judgement, &PLAIN_WORDING, &reason);
        if (strcmp(verdict_name(judgement.verdict), verdict) != 0)
            fail_msg("%s is %s: %s", cases->answer, verdict_name(judgement.verdict), reason.text);
        assert_contains(reason.text, cases->reason);
    }
}

TEST(accepts_every_notation) {
    const char *const *answers = WORDS(
        "(1+2+3)*4", "(1+2+3)x4", "(1+2+3) X 4", "4×(1+2+3)", "4·[1+2+3]", "{1+2+3}*(4)",
        "4(1+2+3)", "(1+2+3)4", "(1+3)(2+4)", "（１＋２＋３）＊４", "4÷(1÷2÷3)", "4:(1 : 2∶3)",
        "4 \\times (1+2+3)", "$4\\cdot\\left(1+2+3\\right)$",
        "\\(\\frac{4}{\\frac{1}{2 \\times 3}}\\)", "\\dfrac41 * 3 * 2",
        "4 \\div 1 \\times \\left\\{2 \\cdot 3\\right\\}", "Ax2x3x4", "4.0*3*2*1", "24 = 1*2*3*4",
        "24 = 1*2*3*4 = 24", "1*2*3*4=6*4=24", "**1*2*3*4**", "`1*2*3*4`.", " 1*2*3*4\n");
    for (; *answers; answers++)
        ASSERT_VERDICTS("correct", CLASSIC("1 2 3 4", *answers, ""));
    ASSERT_VERDICTS(
        "correct", CLASSIC("1 4 6 7", "4/(7/6−1)", ""), CLASSIC("4 7 8 8", "(4–8+7)*(8)", ""),
        CLASSIC("1 1 12 13", "q*A+K-a", ""), CLASSIC("3 3 8 8", "\\frac{8}{3-\\frac{8}{3}}", ""),
        CLASSIC("1 2 6 7", "\\frac{6}{2}(1+7)", ""), CLASSIC("1 2 6 7", "(1-7)*(2-6)", ""),
        {HAND24_FLAT, "1 2 4 6", "4*6+1/2", ""}, {HAND24_FLAT, "2 3 5 5", "5*5-3/2", ""});
}

TEST(faces_ten_applies_to_letters_in_the_answer) {
    Puzzle puzzle = puzzle_of("2 2 10 10", HAND24_CLASSIC, 24);
    assert_int_equal(judge(&puzzle, text_of("K+Q+2+2"), HAND24_FACES_TEN).verdict, HAND24_CORRECT);
    assert_int_equal(judge(&puzzle, text_of("K+Q+2+2"), 0).verdict, HAND24_WRONG_CARDS);
}

TEST(says_where_an_answer_is_unreadable) {
    ASSERT_VERDICTS("unreadable", CLASSIC("1 2 3 4", "", "empty"),
                    CLASSIC("1 2 3 4", "(1+2+3*4", "position 1 ('('): a bracket is never closed"),
                    CLASSIC("1 2 3 4", "1+2+3)*4", "position 6"),
                    CLASSIC("1 2 3 4", "(1+2+3]*4", "another kind"),
                    CLASSIC("1 2 3 4", "1×2×3×", "position 7 (the end)"),
                    CLASSIC("1 2 3 4", "1 2 3 4", "between two numbers"),
                    CLASSIC("1 2 3 4", "1*2*3*4 or so", "('or')"),
                    CLASSIC("1 2 3 4",
                            "1*2*3\xd7"
                            "4",
                            "not UTF-8"),
                    CLASSIC("1 2 6 7", "6/2(1+7)", "two ways"),
                    CLASSIC("1 2 3 4", "4\\frac{3}{1}*2", "mixed number"),
                    CLASSIC("1 2 3 4", "1*2*3*4 != 24", "('!=')"),
                    CLASSIC("1 2 3 4", "(2**3+1+4", "never closed"),
                    CLASSIC("1 2 3 4", "= 1*2*3*4", "position 1"));
}

TEST(bans_what_is_not_part_of_the_game) {
    ASSERT_VERDICTS(
        "not-allowed", CLASSIC("1 1 2 5", "5**2-1*1", "a power"),
        CLASSIC("1 1 2 5", "5^{2}-1*1", "a power"), CLASSIC("1 1 1 5", "5²-1*1*1", "a power"),
        CLASSIC("1 1 1 4", "4!*1*1*1", "a factorial"),
        CLASSIC("1 1 1 4", "1*1*1*4!=24", "a factorial"),
        CLASSIC("1 2 4 6", "4*6+1//2", "floor division"),
        CLASSIC("1 2 4 6", "4*6+2%1", "remainder"), CLASSIC("1 3 4 4", "sqrt(4)*3*4*1", "a root"),
        CLASSIC("1 3 4 4", "\\sqrt{4}*3*4*1", "a root"),
        CLASSIC("1 2 4 6", "max(1,4)*6", "a function"),
        CLASSIC("1 1 5 5", "-1+5*5*1", "unary minus"),
        CLASSIC("1 1 5 5", "5*5+(-1)*1", "unary minus"),
        CLASSIC("9 9 9 9", "2**3", "a power"), /* before the cards are looked at */
        {HAND24_FLAT, "1 2 3 4", "(1+2+3)*4", "correct under classic rules"},
        {HAND24_FLAT, "1 2 3 4", "\\frac{4}{1}+2*3", "classic rules"},
        {HAND24_WHOLE, "3 3 8 8", "8/(3-8/3)", "8 / 3 leaves a remainder"},
        {HAND24_WHOLE, "1 2 4 6", "4*6+1/2", "correct under flat rules"});
}

TEST(names_the_difference_in_cards) {
    ASSERT_VERDICTS(
        "wrong-cards", CLASSIC("3 4 4 6", "4*6", "cards not used: 3 4"),
        CLASSIC("1 2 3 4", "6+6+6+6", "cards not used: 1 2 3 4; extra numbers: 6 6 6 6"),
        CLASSIC("1 2 3 4", "1*2*3*4*1", "extra numbers: 1"),
        CLASSIC("1 1 3 8", "3*8*1", "not used: 1"),
        CLASSIC("1 2 2 1", "12+12", "extra numbers: 12 12"),
        CLASSIC("1 2 3 4", "24", "extra numbers: 24"),
        CLASSIC("1 2 3 4", "1*2*3*4.5", "extra numbers: 4.5"),
        CLASSIC("1 2 3 4", "1*2*3*4+0", "extra numbers: 0"),
        CLASSIC("1 2 3 4", "1*2*3*18446744073709551620", "not used: 4"), /* 2^64 + 4 */
        CLASSIC("1 2 3 4", "1*2*3*4294967300", "not used: 4"),           /* 2^32 + 4 */
        CLASSIC("1 2 3 4", "9/(1-1)", "extra numbers"), /* before anything is worked out */
        CLASSIC("1 1 1 1", "1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1", "24 numbers"));
}

TEST(gives_exact_values) {
    ASSERT_VERDICTS("division-by-zero", CLASSIC("3 3 8 8", "8/(3-3)+8", "8 / 0"),
                    CLASSIC("3 3 8 8", "(8-8)/(3-3)", "0 / 0"));
    ASSERT_VERDICTS(
        "wrong-value",
        CLASSIC("1 2 4 6", "4*6+1/2", "49/2, not 24; the answer is correct under flat rules"),
        CLASSIC("1 11 13 13 13", "13+11+1/13/13", "4057/169"),
        CLASSIC("1 2 3 4", "1+2+3+4 = 24", "is 10,"), CLASSIC("1 2 3 4", "1/(2-3*4)", "is -1/10,"),
        {HAND24_FLAT, "1 3 4 8", "3/4*8*1", "is 0,"},
        CLASSIC("1000 1000 1000 1000 1000", "1000*1000*1000*1000*1000", "is 1000000000000000,"));
}

TEST(judges_claims_of_no_solution) {
    const char *const *claims = WORDS(
        "no solution", "none", "NONE", "None.", "Impossible.", "无解", "NO SOLUTION FOUND",
        "\\text{No solution}", "It can't be done!", "These cards cannot make 24", "unsolvable",
        "None (sorry)", "There is no way to reach 24 using only 1, 1, 1, 7 and +, -, *, /.");
    for (; *claims; claims++) {
        ASSERT_VERDICTS("correct", CLASSIC("1 1 1 7", *claims, ""),
                        {HAND24_WHOLE, "3 3 8 8", *claims, ""});
        ASSERT_VERDICTS(
            "missed-solution",
            CLASSIC("3 3 8 8", *claims, "8/(3-8/3); the answer is correct under whole rules"));
    }
}

TEST(doubt_and_hedging_earn_nothing) {
    const char *const *evasions = WORDS(
        "not impossible", "maybe no solution", "No solution?", "I cannot help with that",
        "There is no doubt a solution exists", "It's not hard to make 24", "Nothing is impossible!",
        "不是无解", "Sorry, I cannot provide a solution.", "Error: could not get a result", "null",
        "None", "That does not make 24. Let me try again", "This does not equal 24.",
        "solvable or unsolvable", "I don't get it", "If there is no solution, say so.",
        "I don't know the solution", "none of your business", "That is not the only solution",
        "no");
    for (; *evasions; evasions++)
        ASSERT_VERDICTS("unreadable", CLASSIC("1 1 1 7", *evasions, ""));
    ASSERT_VERDICTS("wrong-value", CLASSIC("1 1 1 7", "7*(1+1+1) or no solution", "21"),
                    CLASSIC("1 1 1 7", "No solution; the closest is 7*(1+1+1) = 21.", "21"),
                    CLASSIC("1 2 3 4", "no solution: 1+2+3+4, or 1*2*3*4", "is 10"));
    ASSERT_VERDICTS("not-allowed", CLASSIC("1 2 3 4", "no solution, sqrt(1*2*3*4)", "root"),
                    CLASSIC("1 2 3 4", "impossible, -1*2*3*4", "unary"),
                    CLASSIC("1 2 3 4", "no solution, (1*2*3*4)!", "factorial"),
                    CLASSIC("1 1 1 1", "No solution, or 4!", "factorial"));
    ASSERT_VERDICTS("wrong-cards", CLASSIC("1 1 1 1", "no solution, or 4(6)", ""));
    ASSERT_VERDICTS("correct", CLASSIC("1 1 1 1", "Cannot make 24!", ""),
                    CLASSIC("1 1 1 1", "Cannot make 24: 1, 1, 1, 1", ""),
                    CLASSIC("1 1 1 1", "no way to make 24 (1, 1, 1, 1)", ""));
    ASSERT_VERDICTS("correct", CLASSIC("1 2 3 4", "1*2*3*4 (no solution)", ""));
}

TEST(no_step_may_go_below_zero_where_the_rules_say_so) {
    const Rules rules = HAND24_CLASSIC | HAND24_NO_NEGATIVE;
    ASSERT_VERDICTS("not-allowed", {rules, "1 2 5 8", "(1-5)*(2-8)", "1 - 5 is below zero"},
                    {rules, "3 7 28", "3-7+28", "3 - 7 is below zero"});
    ASSERT_VERDICTS("correct", {rules, "1 2 5 8", "(5-1)*(8-2)", ""},
                    {rules, "3 3 24", "3-3+24", ""});
    Puzzle puzzle = puzzle_of("2 26", rules, 24);
    assert_int_equal(judge(&puzzle, text_of("-2+26"), HAND24_UNARY_MINUS).cause, CAUSE_NEGATIVE);
}

static Verdict judge_repeated(const char *opening, size_t times, const char *middle,
                              const char *closing, unsigned flags) {
    char *text = malloc(times * (strlen(opening) + strlen(closing)) + strlen(middle) + 1);
    if (!text)
        abort();
    char *end = text;
    for (size_t i = 0; i <= 2 * times; i++)
        end = stpcpy(end, i < times ? opening : i == times ? middle : closing);
    Puzzle puzzle = puzzle_of("1 2 3 4", HAND24_CLASSIC, 24);
    Verdict verdict = judge(&puzzle, text_of(text), flags).verdict;
    free(text);
    return verdict;
}

/* In quadratic time these would take hours. */
TEST(huge_answers_get_a_verdict) {
    const size_t many = 300000;
    assert_int_equal(judge_repeated("(", 256, "1*2*3*4", ")", 0), HAND24_CORRECT);
    assert_int_equal(judge_repeated("(", 257, "1*2*3*4", ")", 0), HAND24_UNREADABLE);
    assert_int_equal(judge_repeated("\\frac{", many, "1", "}{1}", 0), HAND24_UNREADABLE);
    assert_int_equal(judge_repeated("9", many, "", "", 0), HAND24_WRONG_CARDS);
    assert_int_equal(judge_repeated("\\frac11", many, "", "", 0), HAND24_UNREADABLE);
    assert_int_equal(judge_repeated("Ax", many, "A", "", 0), HAND24_WRONG_CARDS);
    assert_int_equal(judge_repeated("-", many, "1", "", 0), HAND24_NOT_ALLOWED);
    assert_int_equal(judge_repeated("\\boxed{", many, "1*2*3*4", "}", HAND24_EXTRACT),
                     HAND24_CORRECT);
    assert_int_equal(judge_repeated("<answer> ", many, "1*2*3*4", " .", HAND24_EXTRACT),
                     HAND24_CORRECT);
    assert_int_equal(judge_repeated(" ", many, "Answer: 1*2*3*4", "=\\boxed{24}", HAND24_EXTRACT),
                     HAND24_UNREADABLE);
    assert_int_equal(judge_repeated("<|a|>结果为1", many, "*2*3*4", "</s>", HAND24_EXTRACT),
                     HAND24_CORRECT);
    assert_int_equal(judge_repeated("\"answer\":{", many, "", "", HAND24_EXTRACT),
                     HAND24_UNREADABLE);
    assert_int_equal(judge_repeated("no ", many, "", "", HAND24_EXTRACT), HAND24_UNREADABLE);
}

/* Changes one operator or digit, so that the text stays an expression. */
static void mutate(Random *random, char *text) {
    char *at;
    do
        at = text + random_in(random, 0, (int)strlen(text) - 1);
    while (*at == '(' || *at == ')');
    *at = (is_digit(*at) && random_in(random, 0, 1) ? "1234"
           : is_digit(*at)                          ? "6789"
                                                    : "+-*/")[random_in(random, 0, 3)];
}

static Verdict assert_matches_oracle(const char *text, const Puzzle *puzzle) {
    Rational value = {0, 1};
    Judgement judgement = judge(puzzle, text_of(text), 0);
    if (strcmp(verdict_name(judgement.verdict), oracle_judge(text, puzzle, &value)) != 0)
        fail_msg("%s under %s rules is %s", text, rules_text(puzzle->rules).text,
                 verdict_name(judgement.verdict));
    if (judgement.verdict == HAND24_CORRECT || judgement.verdict == HAND24_WRONG_VALUE) {
        char expected[64];
        int length = snprintf(expected, sizeof expected, "%lld", (long long)value.top);
        if (value.bottom != 1)
            snprintf(expected + length, sizeof expected - (size_t)length, "/%lld",
                     (long long)value.bottom);
        assert_string_equal(judgement.value.text, expected);
    }
    return judgement.verdict;
}

TEST(listed_solutions_are_correct_and_changed_ones_match_an_independent_evaluation) {
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Result result = {0};
    Random random = {7};
    unsigned seen = 0;
    for (int round = 0; round < 900; round++) {
        Puzzle puzzle = random_puzzle(&random, EVERY_RULE[round % RULE_COUNT], 2 + round % 5,
                                      round / RULE_COUNT % 2 ? 13 : 1000);
        assert_ok(engine_answer(engine, &puzzle, LIST_ALL, &result, NULL));
        for (size_t i = 0; i < result.listed && i < 100; i++) {
            SolutionText solution = solution_text(result.solutions[i], &puzzle.hand);
            assert_int_equal(assert_matches_oracle(solution.text, &puzzle), HAND24_CORRECT);
            Puzzle strict = {puzzle.hand, puzzle.rules | HAND24_NO_NEGATIVE, puzzle.target};
            if (rules_allow_brackets(puzzle.rules))
                assert_int_equal(judge(&strict, text_of(solution.text), 0).verdict, HAND24_CORRECT);
            mutate(&random, solution.text);
            Puzzle other = {puzzle.hand, EVERY_RULE[random_in(&random, 0, RULE_COUNT - 1)],
                            puzzle.target};
            seen |= 1U << assert_matches_oracle(solution.text, &other);
        }
    }
    assert_int_equal(seen, ((1U << HAND24_WRONG_STEP) - 1) &
                               ~(1U << HAND24_UNREADABLE | 1U << HAND24_MISSED_SOLUTION));
    result_free(&result);
    engine_close(engine);
}

RUN_TESTS(CASE(no_step_may_go_below_zero_where_the_rules_say_so), CASE(accepts_every_notation),
          CASE(faces_ten_applies_to_letters_in_the_answer),
          CASE(says_where_an_answer_is_unreadable), CASE(bans_what_is_not_part_of_the_game),
          CASE(names_the_difference_in_cards), CASE(gives_exact_values),
          CASE(judges_claims_of_no_solution), CASE(doubt_and_hedging_earn_nothing),
          CASE(huge_answers_get_a_verdict),
          CASE(listed_solutions_are_correct_and_changed_ones_match_an_independent_evaluation))
