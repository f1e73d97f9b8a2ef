#include "core/cards.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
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
