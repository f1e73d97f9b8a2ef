#include "core/card_words.h"

static Text word_at(Text text, size_t at) {
    size_t end = at;
    for (Glyph glyph; !ends_card((glyph = text_glyph(text, end)).code);)
        end += glyph.width;
    return text_slice(text, at, end);
}

/* Steps over digits and the mark that ends them: a point or a closing bracket. Else it gives 0. */
static int32_t pass_marked_number(Text text, size_t *at) {
    skip_gap(text, at);
    size_t start = *at;
    Glyph glyph;
    while (is_digit((glyph = text_glyph(text, *at)).code))
        *at += glyph.width;
    bool is_mark = glyph.code == '.' ? ends_card(text_glyph(text, *at + glyph.width).code)
                                     : glyph.code == ')' || glyph.code == ']';
    if (*at == start || !is_mark)
        return 0;
    *at += glyph.width;
    return glyph.code;
}

/* NumPy writes `[3. 8.]`, so a mark that the next number has too is no numbering. But `1)` is. */
Text without_numbering(Text hand) {
    size_t at = 0;
    int32_t mark = pass_marked_number(hand, &at);
    if (!mark)
        return hand;
    Text rest = text_from(hand, at);
    bool is_sure = mark == ')' && is_digit(text_glyph(text_trim(hand), 0).code);
    skip_gap(hand, &at);
    return at < hand.length && (is_sure || pass_marked_number(hand, &at) != mark) ? rest : hand;
}

Text take_last_word(Text *text) {
    Text last = text_from(*text, text->length);
    for (size_t at = 0; skip_gap(*text, &at), at < text->length; at += last.length)
        last = word_at(*text, at);
    text->length = (size_t)(last.bytes - text->bytes);
    return last;
}

/* A comma, an apostrophe or a space that does not break: what stands between thousands. */
static bool is_group_mark(Text gap) {
    int32_t code = text_decode(gap, 0).code;
    return text_decode(gap, 0).width == gap.length &&
           (is_one_of(code, ",'") || code == U'，' || code == 0xA0 || code == 0x202F);
}

/* Such as `2,503` or `1.500`. */
static bool is_in_thousands(Text text) {
    text = text_trim(text);
    size_t at = text_starts_with(text, "-"), groups = 0;
    if (text_glyph(text, at).code == '0')
        return false;
    for (;; groups++) {
        size_t start = at;
        while (at < text.length && is_digit(text.bytes[at]))
            at++;
        if (at == start || at > start + 3 || (groups > 0 && at != start + 3))
            return false;
        Text mark = text_slice(text, at, at + text_decode(text, at).width);
        if (!is_group_mark(mark) && !text_is(mark, "."))
            return at == text.length && groups > 0;
        at += mark.length;
    }
}

/* Only the first leading zero counts: after `01`, a `02` is just another padded card. */
Status check_digit_groups(Text text, Error *error) {
    Text before = {0};
    for (size_t at = 0;;) {
        size_t gap_start = at;
        skip_gap(text, &at);
        Text word = word_at(text, at);
        if (word.length == 0 || has_leading_zero(word)) {
            bool is_group =
                word.length > 0 && before.bytes &&
                (is_group_mark(text_slice(text, gap_start, at)) || text_is(word, "000"));
            Text both = {before.bytes, before.length + at - gap_start + word.length};
            return is_group ? REFUSE(error, SAY_CARD_GROUPED, text_excerpt(both).text) : HAND24_OK;
        }
        before = word;
        at += word.length;
    }
}

/* A point marks thousands only where semicolons part the cells. */
Status check_thousands(Text cell, char delimiter, Error *error) {
    if (!is_in_thousands(cell) || (text_holds(cell, '.') && delimiter != ';'))
        return HAND24_OK;
    return REFUSE(error, text_holds(cell, '.') ? SAY_CARD_AMBIGUOUS : SAY_CARD_GROUPED,
                  text_excerpt(cell).text);
}

static bool has_three_digits_in_a_row(Text text) {
    size_t run = 0;
    for (size_t at = 0; at < text.length && run < 3; at++)
        run = is_digit(text.bytes[at]) ? run + 1 : 0;
    return run == 3;
}

/* A line that is just one cell, such as `"2,503"`, can only be a hand. */
Status check_thousands_in_line(Text line, Error *error) {
    if (!has_three_digits_in_a_row(line))
        return HAND24_OK;
    line = text_trim(line);
    size_t bare_length = line.length - 2 * (size_t)text_starts_with(line, "\"");
    for (const char *delimiter = "\"\t;,"; *delimiter; delimiter++)
        for (Text rest = line, cell; text_split(&rest, *delimiter, &cell);)
            if (cell.length != line.length && cell.length != bare_length)
                TRY(check_thousands(cell, *delimiter, error));
    return HAND24_OK;
}

Status check_thousands_in_words(Text words, Error *error) {
    for (Text word; text_holds(words, ',') && text_split(&words, ' ', &word);)
        if (!text_holds(word, '.'))
            TRY(check_thousands(word, ' ', error));
    return HAND24_OK;
}
