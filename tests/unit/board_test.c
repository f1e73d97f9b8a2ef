#include "game/board.h"
#include "support/unit.h"

#include <stdlib.h>

/* A move is `<0+1` for a tap on two places, `!950` to declare, a word, or else what is typed. */
static Buffer after(const char *cards, Rules rules, int64_t target, const char *moves) {
    static Board board;
    Engine *engine = open_engine(NULL, KERNEL_FASTEST);
    Question dealt = {.rules = rules, .target = target};
    assert_ok(cards_read(&dealt.cards, text_of(cards), 0, NULL));
    assert_ok(board_begin(&board, &dealt, NULL));
    for (Text rest = text_of(moves), move; text_split(&rest, '|', &move);) {
        Attempted attempted;
        const char *at = move.bytes, *symbols = "+-*/";
        if (*at == '<')
            assert_ok(board_tap(&board, engine, at[1] - '0',
                                (Operator)(strchr(symbols, at[2]) - symbols), at[3] - '0',
                                &attempted, NULL));
        else if (*at == '!')
            board_declare(&board, strtol(at + 1, NULL, 10));
        else if (text_is(move, "undo"))
            board_undo(&board);
        else if (text_is(move, "hint"))
            round_ask_hint(&board.round);
        else if (text_is(move, "time"))
            board_end_time(&board);
        else
            assert_ok(board_type(&board, engine, move, &attempted, NULL));
    }
    engine_close(engine);
    Buffer state = {0};
    buffer_format(&state, "%s for %d:", WORDS("open", "won", "lost")[board.round.outcome],
                  board_points(&board));
    for (size_t i = 0; i < dealt.cards.count; i++) {
        const Place *place = &board_spread(&board)->places[i];
        BUFFER_ADD(&state, " ",
                   place->holds == PLACE_EMPTY ? "_" : fraction_text(place->value).text);
    }
    return state;
}

TEST(numbers_keep_their_places) {
    static const char *const CASES[][2] = {
        {"<0/1", "open for 0: _ 8/3 8 3"},
        {"<0/1|<3-1|<2/1", "won for 10: _ 24 _ _"},
        {"<1-0|<3*0", "open for 0: -15 _ 8 _"},
        {"<0/1|undo|undo", "open for 0: 8 3 8 3"},
        {"<0+0|<0+5|<0+9|7-3", "open for 0: 8 3 8 3"},
        {"<0-2|<1/2", "open for 0: _ 3 0 3"},
        {"8/(3-8/3)=26", "open for 0: 8 3 8 3"},
        {"8/(3-8/3)=24", "won for 10: _ _ _ 24"},
        {"8-3", "open for 0: 8 3 _ 5"},
        {"8+8=16, 3*3=9", "open for 0: _ _ 9 16"},
        {"8+8+3+3|8/(3-8/3)", "won for 10: _ _ _ 24"},
        {"<0+1|<1+2|<2+3|8/(3-8/3)|undo", "won for 10: _ _ _ 24"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(after("8 3 8 3", HAND24_CLASSIC, 24, CASES[i][0]).text, CASES[i][1]);
}

TEST(a_declared_number_scores_by_its_distance) {
    static const char *const CASES[][2] = {
        {"<0*1|<1+2", "won for 10: _ _ 505 10 1"},
        {"<0*1|!500", "won for 7: _ 500 5 10 1"},
        {"<0*1|<1-4|!499", "won for 5: _ _ 5 10 499"},
        {"<0*1|<1-2|!495", "won for 5: _ _ 495 10 1"},
        {"<0*1|<1-2|<2-4|!494", "open for 0: _ _ _ 10 494"},
        {"hint|<0*1|!500", "won for 3: _ 500 5 10 1"},
        {"<4-0", "open for 0: 100 5 5 10 1"},
        {"time|!510|<0*1|time", "lost for 0: _ 500 5 10 1"},
        {"<0*1|<1-4|!500|undo", "won for 7: _ 500 5 10 1"},
        {"<0*1|time|time", "won for 7: _ 500 5 10 1"},
        {"time|time", "lost for 0: 100 5 5 10 1"},
        {"time|<0*1", "open for 0: 100 5 5 10 1"},
        {"time|!510|<0*1|<1+3", "won for 7: _ _ 5 510 1"},
        {"time|!510|<0*1|<1+2|!505", "open for 0: _ _ 505 10 1"},
    };
    Rules rules = HAND24_COUNTDOWN | HAND24_NO_NEGATIVE;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(after("100 5 5 10 1", rules, 505, CASES[i][0]).text, CASES[i][1]);
}

RUN_TESTS(CASE(numbers_keep_their_places), CASE(a_declared_number_scores_by_its_distance))
