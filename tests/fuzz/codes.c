#include "core/deck.h"
#include "fuzz/fuzz.h"
#include "store/packing.h"

/* The input is a hand size, one code, and a table of shapes. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 1 + CODE_BYTES)
        return 0;
    Hand hand = deck_first(&PLAYING_CARDS, MIN_CARDS + data[0] % (MAX_LISTED_SIZE - 1));
    for (int i = 0; i < hand.size; i++)
        hand.cards[i] = RANKS;
    Text shapes = text_from((Text){(const char *)data, size}, 1 + CODE_BYTES);
    Solution solution;
    if (!codes_unpack(data + 1, 1, hand.size, shapes, &solution))
        return 0;
    require_printable(solution_text(solution, &hand).text);
    if (code_read(data + 1) >> ORDER_NUMBER_BITS < FIRST_BRACKET_SHAPE) {
        uint8_t again[CODE_BYTES];
        require(codes_pack(&solution, 1, hand.size, NULL, NULL, again));
        require(memcmp(again, data + 1, CODE_BYTES) == 0);
    }
    return 0;
}
