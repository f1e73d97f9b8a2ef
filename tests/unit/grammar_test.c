#include "check/judge.h"
#include "support/scribe.h"
#include "support/unit.h"

#include <stdlib.h>

static Scribe scribe;

static Judgement judged(const Question *question, const char *answer, unsigned flags,
                        Buffer *reason) {
    Judgement judgement;
    assert_ok(judge_answer(NULL, question, text_of(answer),
                           (JudgeOptions){.flags = HAND24_STEPS | flags}, &judgement, NULL));
    judgement_reason(&judgement, &PLAIN_WORDING, reason);
    return judgement;
}

static Question question_of_scribe(void) {
    Question question = {HAND24_CLASSIC, scribe.target, {0}};
    for (int i = 0; i < scribe.hand.count; i++)
        cards_add(&question.cards, fraction_of((int64_t)scribe.hand.values[i].top));
    cards_sort(&question.cards);
    return question;
}

/* A faulty step of 0 stands for a correct verdict. */
static bool has_faulty_step(unsigned flags, int step) {
    Question question = question_of_scribe();
    Buffer reason;
    Judgement judgement = judged(&question, scribe.text, flags, &reason);
    if ((judgement.verdict == HAND24_CORRECT) == (step == 0) && judgement.step == (size_t)step)
        return true;
    size_t first = step && (size_t)step < judgement.step ? (size_t)step
                   : judgement.step                      ? judgement.step
                                                         : (size_t)step;
    print_error("%s: expected a fault at step %d, and got '%s', near:\n%.300s\n\n",
                position_text(&question.cards).text, step, reason.text,
                scribe.text + (first > 1 ? scribe.steps[first - 2].from : 0));
    return false;
}

static void assert_styles_are_read(unsigned flags, int rounds, int most_detours) {
    int wrong = 0;
    scribe.compares = true;
    for (int round = 0; round < rounds && wrong < 10; round++) {
        scribe_write(&scribe, 2 + round % 5, round % 2 ? 13 : 250, round % (most_detours + 1));
        wrong += !has_faulty_step(flags, 0) ||
                 !has_faulty_step(flags, scribe_falsify(&scribe, flags, flags && round % 2));
    }
    assert_int_equal(wrong, 0);
}

TEST(true_working_in_any_style_is_correct_and_a_changed_step_is_named) {
    scribe.random = (Random){1};
    assert_styles_are_read(0, 20000, 0);
}

TEST(the_same_holds_for_searches) {
    scribe.random = (Random){2};
    assert_styles_are_read(HAND24_BACKTRACK, 4000, 22);
}

TEST(a_number_that_has_not_come_up_is_never_correct) {
    scribe.random = (Random){4};
    scribe.compares = false;
    int passed = 0;
    for (int round = 0; round < 30000 && passed < 10; round++) {
        scribe_write(&scribe, 2 + round % 5, round % 2 ? 13 : 250, 0);
        scribe_add_stray(&scribe);
        Question question = question_of_scribe();
        if (judged(&question, scribe.text, 0, &(Buffer){0}).verdict == HAND24_CORRECT) {
            print_error("%s: correct:\n%s\n\n", position_text(&question.cards).text, scribe.text);
            passed++;
        }
    }
    assert_int_equal(passed, 0);
}

TEST(a_search_of_ten_thousand_steps_is_followed) {
    scribe.random = (Random){3};
    for (int size = 4; size <= 6; size += 2) {
        scribe_write(&scribe, size, 100, SCRIBE_STEPS - SCRIBE_NUMBERS);
        assert_true(has_faulty_step(HAND24_BACKTRACK, 0));
        assert_true(has_faulty_step(HAND24_BACKTRACK, scribe_falsify(&scribe, true, false)));
    }
}

/* Fifty steps that share no card reach 2^50 positions. */
TEST(past_its_limit_a_search_is_still_found_correct_or_said_to_be_too_long) {
    static char text[4000];
    Question question = {HAND24_CLASSIC, 0, {0}};
    char *end = text;
    for (int card = 1000; card < 1000 + MAX_NUMBERS; card += 2) {
        cards_add(&question.cards, fraction_of(card));
        cards_add(&question.cards, fraction_of(card + 1));
        end += snprintf(end, 32, "%d+%d=%d\n", card, card + 1, 2 * card + 1);
    }
    Buffer reason;
    assert_int_equal(judged(&question, text, HAND24_BACKTRACK, &reason).cause, CAUSE_TOO_LONG);
    stpcpy(end, "(-1098)+1099=1");
    assert_int_equal(judged(&question, text, HAND24_BACKTRACK, &reason).cause, CAUSE_TOO_LONG);
    question.target = 2001;
    for (int card = 1002; card < 1000 + MAX_NUMBERS; card += 2) {
        end += snprintf(end, 32, "%d+%d=%d\n", (int)question.target, 2 * card + 1,
                        (int)question.target + 2 * card + 1);
        question.target += 2 * card + 1;
    }
    assert_int_equal(judged(&question, text, HAND24_BACKTRACK, &reason).verdict, HAND24_CORRECT);
    assert_int_equal(judged(&question, text, 0, &reason).verdict, HAND24_CORRECT);
}

TEST(reasons_are_for_a_child) {
    static const char *const CASES[][3] = {
        {"3 3 8 8", "8/3=2.67", "step 1: 2.67 is only near 8/3"},
        {"3 3 8 8", "8/3=2.75", "step 1: 8/3 is about 2.67, not 2.75"},
        {"1 5 5 5", "1/5=0.2, 5 - 0.2 = 4.2", "step 2: 5 - 0.2 is 4.8, not 4.2"},
        {"75 618", "618 × 75 = 46,530", "step 1: 618 × 75 is 46350, not 46,530"},
        {"2 3 4", "2+4=6, ×3=19", "step 2: 6 ×3 is 18, not 19"},
        {"4 6", "6*4 ≠ 24", "step 1: 24 ≠ 24 is not true"},
        {"4 6", "4-6=-2",
         "step 1: the step 4 - 6 is below zero, which the rules of this game do not allow"},
        {"4 6", "6×4=24₅",
         "step 1: at position 7 ('₅'): it is not clear what this does to the number beside it"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Puzzle puzzle = puzzle_of(CASES[i][0], HAND24_CLASSIC | HAND24_NO_NEGATIVE, DEFAULT_TARGET);
        Question question = question_of(&puzzle);
        Buffer reason;
        judged(&question, CASES[i][1], 0, &reason);
        assert_string_equal(reason.text, CASES[i][2]);
    }
}

RUN_TESTS(CASE(true_working_in_any_style_is_correct_and_a_changed_step_is_named),
          CASE(the_same_holds_for_searches), CASE(a_number_that_has_not_come_up_is_never_correct),
          CASE(a_search_of_ten_thousand_steps_is_followed),
          CASE(past_its_limit_a_search_is_still_found_correct_or_said_to_be_too_long),
          CASE(reasons_are_for_a_child))
