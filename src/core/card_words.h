/*
 * Cuts the text of a hand into words, one for each card. A comma parts two cards, but it also marks
 * thousands, so this module knows too where a cut could be wrong.
 */
#ifndef CORE_CARD_WORDS_H
#define CORE_CARD_WORDS_H

#include "base/error.h"

/* True for ♠ and its kind, and for the invisible marks that choose their style. */
static inline bool is_suit_symbol(int32_t code) {
    return (code >= 0x2660 && code <= 0x2667) || code == 0x2764 || code == 0xFE0E || code == 0xFE0F;
}

static inline bool ends_card(int32_t code) {
    switch (code) {
    case GLYPH_END:
    case ',':
    case ';':
    case '"':
    case '\'':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}': return true;
    default: return is_space(code) || is_suit_symbol(code);
    }
}

/* What lies between two cards. */
typedef struct {
    int32_t separator; /* the last comma, semicolon or tab; else 0 */
    bool doubled;      /* a cell was left empty */
    bool closes_bracket;
} Gap;

static inline Gap skip_gap(Text text, size_t *at) {
    Gap gap = {0};
    for (Glyph glyph; *at < text.length && ends_card((glyph = text_glyph(text, *at)).code);) {
        if (glyph.code == ',' || glyph.code == ';' || glyph.code == '\t') {
            gap.doubled |= glyph.code == gap.separator;
            gap.separator = glyph.code;
        }
        gap.closes_bracket |= glyph.code == ']' || glyph.code == ')' || glyph.code == '}';
        *at += glyph.width;
    }
    return gap;
}

static inline bool has_leading_zero(Text word) {
    Glyph first = text_glyph(word, 0);
    return first.code == '0' && is_digit(text_glyph(word, first.width).code);
}

/* A hand that is copied from a list may start with its number there: `1.`, `1)`, `(1)` or `[1]`. */
Text without_numbering(Text hand);

/* Takes the last word off the end of `text`. It is empty if there is none. */
Text take_last_word(Text *text);

/* Fails for text such as `1,000`, which is likelier one number than two cards. */
Status check_digit_groups(Text text, Error *error);

/* For a cell that should hold one number, in a row whose cells `delimiter` parts. */
Status check_thousands(Text cell, char delimiter, Error *error);

/* The same for each cell of a line, when nothing says what parts them. */
Status check_thousands_in_line(Text line, Error *error);

/* For cards that spaces part, as in `12,500 3 7`. */
Status check_thousands_in_words(Text words, Error *error);

#endif
