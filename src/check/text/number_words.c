#include "check/text/number_words.h"

#include "check/text/vocabulary.h"

static bool is_number_word(const Token *token) {
    return token->roles & ROLE_NUMBER_WORD;
}

/* Each part must fit in what the last leaves open, so "four four" is two numbers. */
const Token *number_words_read(const Token *first, Token *whole) {
    const Token *end = first;
    int32_t total = 0, room = 1000;
    for (const Token *at = first; is_number_word(at);) {
        bool is_scaled =
            at->value < 10 && at->value > 0 && is_number_word(at + 1) && at[1].roles & ROLE_SCALE;
        int32_t part = is_scaled ? at->value * at[1].value : at->value;
        if (part >= room || (part == 0 && total > 0 && at->sign))
            break;
        total += part;
        room = part % 100 == 0 && total > 0                   ? 100
               : part % 10 == 0 && part > (at->sign ? 10 : 0) ? 10
                                                              : 0;
        at = end = at + 1 + is_scaled;
        at += (at->sign == '-' && !at->spaced && !at[1].spaced) ||
              (at->roles & ROLE_AND && at->sign && room == 100);
    }
    *whole = *first;
    whole->value = total;
    whole->end = end[-1].end;
    whole->roles &= ~(unsigned)ROLE_SCALE;
    return end;
}
