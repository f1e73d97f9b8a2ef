#include "game/round.h"
#include "support/unit.h"

/* Plays the moves, which have `|` between them, and says how the round stands. */
static Buffer after(const char *cards, Rules rules, RoundTerms terms, const char *moves) {
    static Round round;
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Puzzle puzzle = puzzle_of(cards, rules, DEFAULT_TARGET);
    Question question = question_of(&puzzle);
    round_begin(&round, &question, terms);
    for (Text rest = text_of(moves), move; text_split(&rest, '|', &move);) {
        Judgement judgement;
        bool taken;
        if (text_is(move, "hint"))
            round_ask_hint(&round);
        else if (text_is(move, "undo"))
            round_undo(&round);
        else
            assert_ok(round_play(&round, engine, move, &judgement, &taken, NULL));
    }
    engine_close(engine);
    Buffer state = {0};
    buffer_format(&state, "%s for %d", WORDS("open", "won", "given up")[round.outcome],
                  round.worth);
    if (round.outcome == ROUND_OPEN)
        BUFFER_ADD(&state, ": ", position_text(&round_standing(&round)->position).text);
    return state;
}

TEST(a_round_is_scored_as_the_manual_says) {
    /* The moves on 1 2 3 4, and what they come to when typed and when tapped. */
    static const char *const CASES[][3] = {
        {"1+2|3+3|6*4", "won for 10", "won for 10"},
        {"1+2|1*2*3*4", "won for 10", "won for 10"},
        {"1+2|3+3|undo|undo|undo", "open for 10: 1 2 3 4", "open for 10: 1 2 3 4"},
        {"1+2|4=4|undo", "open for 10: 1 2 3 4", "open for 10: 1 2 3 4"},
        {"5+5|((|no solution", "open for 8: 1 2 3 4", "open for 10: 1 2 3 4"},
        {"1+2|3+3|6+4", "open for 9: 4 6", "open for 10: 10"},
        {"hint|1+2|hint|3+3|hint|6*4", "won for 1", "won for 1"},
        {"hint|undo|hint", "given up for 6", "open for 6: 1 2 3 4"},
        {"hint|1+2|undo|hint", "open for 6: 1 2 3 4", "open for 6: 1 2 3 4"},
        {"1+2|hint|undo|2+1|hint", "open for 6: 3 3 4", "open for 6: 3 3 4"},
        {"4-3|1-1|hint|hint", "given up for 6", "open for 6: 0 2"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(after("1 2 3 4", HAND24_CLASSIC, TERMS_FOR_TYPING, CASES[i][0]).text,
                            CASES[i][1]);
        assert_string_equal(after("1 2 3 4", HAND24_CLASSIC, TERMS_FOR_TAPPING, CASES[i][0]).text,
                            CASES[i][2]);
    }
}

TEST(the_rules_say_when_a_round_is_won) {
    assert_string_equal(after("3 5 8", HAND24_CLASSIC, TERMS_FOR_TYPING, "3*8").text,
                        "open for 10: 5 24");
    assert_string_equal(after("3 5 8", HAND24_COUNTDOWN, TERMS_FOR_TYPING, "3*8").text,
                        "won for 10");
    assert_string_equal(after("1 1 1", HAND24_CLASSIC, TERMS_FOR_TYPING, "no solution").text,
                        "won for 10");
    assert_string_equal(after("1 3 8", HAND24_FLAT, TERMS_FOR_TYPING, "3*8|3*8*1").text,
                        "won for 9");
}

RUN_TESTS(CASE(a_round_is_scored_as_the_manual_says), CASE(the_rules_say_when_a_round_is_won))
