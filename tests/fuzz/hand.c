#include "fuzz/fuzz.h"
#include "solve/find/moves.h"

static void try_as_position(Text text) {
    Position position = {0};
    Error error;
    if (cards_read(&position, text, CARDS_POSITION, &error) != HAND24_OK ||
        cards_finish(&position, CARDS_POSITION, &error) != HAND24_OK) {
        require_printable(error.message);
        return;
    }
    Rules rules =
        text.length % 2 && position.count < MAX_POSITION ? HAND24_CLASSIC : HAND24_COUNTDOWN;
    Moves moves;
    bool can_win;
    require(moves_find(&position, rules, DEFAULT_TARGET, &moves, NULL) == HAND24_OK);
    require(position_can_win(&position, rules, DEFAULT_TARGET, &can_win, NULL) == HAND24_OK);
    require(moves.solvable == can_win);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_as_position((Text){(const char *)data, size});
    Hand hand, again;
    Error error;
    if (hand_parse((Text){(const char *)data, size}, size % 2, &hand, &error) != HAND24_OK) {
        require_printable(error.message);
        return 0;
    }
    require(hand_parse(text_of(hand_key(&hand).text), false, &again, NULL) == HAND24_OK);
    require(memcmp(&hand, &again, sizeof hand) == 0);
    return 0;
}
