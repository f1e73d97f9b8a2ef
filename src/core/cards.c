#include "core/cards.h"

#include "base/hash.h"
#include "base/number.h"
#include "core/exact.h"

#include <assert.h>
#include <stdlib.h>

static const char *const JOKERS[] = {"joker", "jokers", "🃏", "🃟", "王", "大王", "小王", NULL};

int card_letter_value(int32_t letter, bool faces_ten) {
    switch (to_lower(letter)) {
    case 'a': return 1;
    case 't': return 10;
    case 'j': return faces_ten ? 10 : 11;
    case 'q': return faces_ten ? 10 : 12;
    case 'k': return faces_ten ? 10 : 13;
    default: return 0;
    }
}

static bool is_suit_letter(int32_t code) {
    code = to_lower(code);
    return code == 's' || code == 'h' || code == 'd' || code == 'c';
}

static int highest_card(unsigned flags) {
    return flags & CARDS_LARGE ? MAX_NUMBER : HAND24_MAX_CARD;
}

static Status refuse_word(Text word, unsigned flags, Error *error) {
    if (text_is_any(word, JOKERS))
        return REFUSE(error, SAY_JOKER, NULL);
    if (flags & CARDS_POSITION)
        return REFUSE(error, SAY_NOT_A_NUMBER, text_excerpt(word).text);
    if (text_starts_with(word, "-") && is_digit(text_glyph(word, 1).code))
        return REFUSE(error, SAY_NEGATIVE_CARD, text_excerpt(word).text);
    bool all_cards = true;
    for (size_t at = 0; at < word.length;) {
        Glyph glyph = text_glyph(word, at);
        if (glyph.code == GLYPH_INVALID)
            return REFUSE(error, SAY_CARDS_NOT_UTF8, NULL);
        all_cards &= is_digit(glyph.code) || card_letter_value(glyph.code, false);
        at += glyph.width;
    }
    if (all_cards)
        return REFUSE(error, SAY_CARDS_RUN_TOGETHER, text_excerpt(word).text);
    return REFUSE(error, SAY_NOT_A_CARD, text_excerpt(word).text, DIGITS(highest_card(flags)));
}

static Status check_number(Number number, Text word, unsigned flags, Error *error) {
    if (number.fractional)
        return REFUSE(error, SAY_CARD_NOT_WHOLE, text_excerpt(word).text);
    if (number_is_ambiguous(number))
        return REFUSE(error, SAY_CARD_AMBIGUOUS, text_excerpt(word).text);
    if (number.value > (uint64_t)highest_card(flags))
        return REFUSE(error, SAY_CARD_TOO_LARGE, text_excerpt(word).text,
                      DIGITS(highest_card(flags)));
    return HAND24_OK;
}

/* A word is a rank, with at most one suit letter before or after it. */
static Status read_rank(Text word, unsigned flags, int *value, Error *error) {
    Glyph first = text_glyph(word, 0);
    bool suit_first = is_suit_letter(first.code);
    size_t at = suit_first ? first.width : 0;

    Number number = number_scan_cell(word, at);
    Glyph letter = text_glyph(word, at);
    *value = card_letter_value(letter.code, flags & CARDS_FACES_TEN);
    if (!number.width && !*value)
        return refuse_word(word, flags, error);
    at += number.width ? number.width : letter.width;

    Glyph last = text_glyph(word, at);
    if (!suit_first && is_suit_letter(last.code))
        at += last.width;
    if (at != word.length)
        return refuse_word(word, flags, error);
    if (number.width) {
        TRY(check_number(number, word, flags, error));
        *value = (int)number.value;
    }
    return HAND24_OK;
}

#define WEIGHT_LIMIT INT64_C(1000000000000000000)

/* A number with no sign, such as `4`, `1.5` or `2.5E-01`. */
typedef struct {
    Text digits;
    uint64_t exponent;
    bool is_below_one; /* the exponent is negative */
} Decimal;

static bool scan_decimal(Text text, Decimal *decimal) {
    *decimal = (Decimal){.digits = text_slice(text, 0, number_scan(text, 0).width)};
    Text rest = text_from(text, decimal->digits.length);
    if (decimal->digits.length == 0 || !text_starts_with(rest, "e"))
        return decimal->digits.length > 0 && (rest.length == 0 || text_is(rest, "."));
    decimal->is_below_one = text_starts_with(rest, "e-");
    rest = text_from(rest, decimal->is_below_one || text_starts_with(rest, "e+") ? 2 : 1);
    return number_parse(rest, 0, NUMBER_TEXT_MAX, &decimal->exponent);
}

/* False if it is too large. */
static bool decimal_value(Decimal decimal, Exact *value) {
    Number number = number_scan(decimal.digits, 0);
    value->narrow = fraction_of((int64_t)(number.value & INT32_MAX));
    bool fits =
        (!number.fractional && number.value <= INT32_MAX) || exact_parse(decimal.digits, value);
    static const Exact TEN = {.narrow = {10, 1}};
    for (uint64_t i = 0; fits && i < decimal.exponent; i++)
        fits = exact_apply(value, decimal.is_below_one ? OP_DIVIDE : OP_MULTIPLY, &TEN);
    return fits;
}

/* Reads a word such as `-1`, `8/3` or `1.5`. `*found` is false if it has no such form. */
static Status read_fraction(Text word, Fraction *value, bool *found, Error *error) {
    Glyph sign = text_glyph(word, 0);
    bool negative = sign.code == '-' || sign.code == U'−';
    Text below = text_from(word, negative ? sign.width : 0);
    Text above;
    text_split(&below, '/', &above);
    below = below.bytes ? below : text_of("1");
    Decimal top, bottom;
    *found = scan_decimal(above, &top) && scan_decimal(below, &bottom);
    if (!*found)
        return HAND24_OK;
    Exact number, divisor;
    bool fits = decimal_value(top, &number) && decimal_value(bottom, &divisor);
    if (fits && exact_is_zero(&divisor))
        return REFUSE(error, SAY_NUMBER_OVER_ZERO, text_excerpt(word).text);
    if (!fits || !exact_apply(&number, OP_DIVIDE, &divisor) || !exact_is_narrow(&number))
        return REFUSE(error, SAY_NUMBER_TOO_LARGE, text_excerpt(word).text);
    if (negative)
        exact_negate(&number);
    *value = number.narrow;
    return HAND24_OK;
}

Status cards_fit_position(const Cards *position, Error *error) {
    if (position->count < 1 || position->count > MAX_POSITION)
        return REFUSE(error, SAY_POSITION_COUNT, DIGITS(MAX_POSITION), DIGITS(position->count));
    int64_t product = 1, weight;
    for (const Fraction *at = position->values; at < position->values + position->count; at++)
        if (__builtin_add_overflow(llabs(at->numerator), at->denominator, &weight) ||
            __builtin_mul_overflow(product, weight, &product) || product > WEIGHT_LIMIT)
            return REFUSE(error, SAY_POSITION_TOO_LARGE, NULL);
    return HAND24_OK;
}

static Status read_word(Text word, unsigned flags, Fraction *value, Error *error) {
    bool found = false;
    if (flags & CARDS_POSITION)
        TRY(read_fraction(word, value, &found, error));
    if (found)
        return HAND24_OK;
    int rank;
    TRY(read_rank(word, flags, &rank, error));
    *value = fraction_of(rank);
    return HAND24_OK;
}

/* Reads the card at `*at`, and steps past it. */
static Status read_card(Text text, size_t *at, unsigned flags, Fraction *value, Error *error) {
    Glyph first = text_glyph(text, *at);
    if (flags & CARDS_DIGITS && (is_digit(first.code) || card_letter_value(first.code, false))) {
        *at += first.width;
        return read_word(text_slice(text, *at - first.width, *at), flags, value, error);
    }
    size_t start = *at;
    size_t end = start;
    /* Nearly every card is a few plain digits. */
    for (*value = fraction_of(0); end < text.length && end - start < 3 && is_digit(text.bytes[end]);
         end++)
        value->numerator = value->numerator * 10 + text.bytes[end] - '0';
    *at = end;
    for (Glyph glyph; !ends_card((glyph = text_glyph(text, *at)).code);)
        *at += glyph.width;
    if (*at == end && end > start)
        return HAND24_OK;
    return read_word(text_slice(text, start, *at), flags, value, error);
}

/* In accounts, and so in spreadsheets, `(4)` is -4. */
static Status check_brackets(Text text, size_t start, size_t end, Error *error) {
    Text word = text_slice(text, start, end);
    bool is_unclear = text_ends_with(text_slice(text, 0, start), "(") &&
                      text_starts_with(text_from(text, end), ")") &&
                      scan_decimal(word, &(Decimal){0});
    return is_unclear ? REFUSE(error, SAY_NUMBER_IN_BRACKETS, text_excerpt(word).text) : HAND24_OK;
}

/* A short cut for text such as `3 8 10`, with nothing in doubt. It adds nothing for other text. */
static bool read_plain_cards(Cards *cards, Text text) {
    size_t before = cards->count;
    for (size_t at = 0; at < text.length; at++) {
        size_t start = at;
        int64_t value = 0;
        for (; at < text.length && at - start < 3 && is_digit(text.bytes[at]); at++)
            value = value * 10 + text.bytes[at] - '0';
        if (at == start || text.bytes[start] == '0' ||
            (at < text.length && text.bytes[at] != ' ')) {
            cards->count = before;
            return false;
        }
        cards_add(cards, fraction_of(value));
    }
    return true;
}

Status cards_read(Cards *cards, Text text, unsigned flags, Error *error) {
    if (!(flags & CARDS_DIGITS) && read_plain_cards(cards, text))
        return HAND24_OK;
    if (!(flags & CARDS_POSITION &&
          text_starts_with(text_trim(text), "("))) /* see check_brackets */
        text = without_numbering(text);
    Gap previous = {0};
    bool tight_comma = false, spaced = false, met_zero = false;
    for (size_t at = 0, read = 0;; read++) {
        size_t gap_start = at;
        Gap gap = skip_gap(text, &at);
        if (at == text.length)
            return tight_comma && spaced && flags & CARDS_LARGE
                       ? check_thousands_in_words(text, error)
                       : HAND24_OK;
        if (read > 0 && gap.doubled && gap.separator != '\t')
            return REFUSE(error, SAY_CARD_MISSING, NULL);
        if (read > 1 && gap.closes_bracket && !previous.closes_bracket)
            return REFUSE(error, SAY_MORE_AFTER_BRACKET, NULL);
        tight_comma |= read > 0 && gap.separator == ',' && at == gap_start + 1;
        spaced |= read > 0 && gap.separator != ',';
        if (flags & CARDS_POSITION && tight_comma && spaced)
            return REFUSE(error, SAY_DECIMAL_COMMA, NULL);
        cards->mixed_separators |=
            (read > 0 && gap.doubled) || (read > 1 && gap.separator != previous.separator);
        previous = gap;

        size_t start = at;
        Fraction value;
        TRY(read_card(text, &at, flags, &value, error));
        if (at > start + 1 && !met_zero && (met_zero = has_leading_zero(text_from(text, start))))
            TRY(flags & CARDS_DIGITS ? HAND24_OK : check_digit_groups(text, error));
        if (flags & CARDS_POSITION)
            TRY(check_brackets(text, start, at, error));
        cards_add(cards, value);
    }
}

char *cards_format(char *out, const Cards *cards, const char *separator) {
    for (size_t i = 0; i < cards->count; i++) {
        for (const char *byte = separator; i > 0 && *byte; byte++)
            *out++ = *byte;
        out = fraction_format(out, cards->values[i]);
    }
    return out;
}

uint64_t cards_hash(const Cards *cards, uint64_t seed) {
    char key[MAX_NUMBERS * FRACTION_TEXT_MAX];
    return hash_bytes(key, (size_t)(cards_format(key, cards, " ") - key), seed);
}

Status cards_to_hand(const Cards *cards, Hand *hand, Error *error) {
    int values[MAX_CARDS];
    for (size_t i = 0; i < cards->count && i < MAX_CARDS; i++) {
        assert(cards->values[i].denominator == 1);
        values[i] = (int)cards->values[i].numerator;
    }
    return hand_make(values, cards->count, hand, error);
}

static Status check_limits(const Cards *cards, unsigned flags, Error *error) {
    if (flags & CARDS_POSITION)
        return cards_fit_position(cards, error);
    size_t most = flags & CARDS_LARGE ? MAX_NUMBERS : MAX_CARDS;
    if (cards->count == 0)
        return REFUSE(error, SAY_NO_CARDS, NULL);
    if (cards->count == 1 && !(flags & CARDS_LONE))
        return REFUSE(error, cards->values[0].numerator > RANKS ? SAY_ONE_LONG_CARD : SAY_ONE_CARD,
                      DIGITS(MIN_CARDS), DIGITS(most), DIGITS(cards->values[0].numerator));
    if (cards->count > most)
        return REFUSE(error, flags & CARDS_LARGE ? SAY_CARD_COUNT : SAY_TOO_MANY_TO_LIST,
                      DIGITS(flags & CARDS_LONE ? 1 : MIN_CARDS), DIGITS(most),
                      DIGITS(cards->count));
    Hand hand;
    return flags & CARDS_LARGE ? HAND24_OK : cards_to_hand(cards, &hand, error);
}

static bool is_less(Fraction a, Fraction b) {
    return a.denominator == b.denominator ? a.numerator < b.numerator : fraction_compare(a, b) < 0;
}

void cards_sort(Cards *cards) {
    for (size_t sorted = 1; sorted < cards->count && sorted < MAX_NUMBERS; sorted++) {
        Fraction value = cards->values[sorted];
        size_t at = sorted;
        for (; at > 0 && is_less(value, cards->values[at - 1]); at--)
            cards->values[at] = cards->values[at - 1];
        cards->values[at] = value;
    }
}

Status cards_finish(Cards *cards, unsigned flags, Error *error) {
    if (!(flags & CARDS_IN_ORDER))
        cards_sort(cards);
    Status status = check_limits(cards, flags, error);
    if (status != HAND24_OK)
        cards->count = 0;
    return status;
}

Status cards_parse(const Text *texts, size_t count, unsigned flags, Cards *cards, Error *error) {
    cards->count = cards->mixed_separators = 0;
    for (size_t i = 0; i < count; i++)
        TRY(cards_read(cards, texts[i], flags, error));
    return cards_finish(cards, flags, error);
}

Status hand_parse(Text text, unsigned flags, Hand *hand, Error *error) {
    Cards cards;
    TRY(cards_parse(&text, 1, flags, &cards, error));
    return cards_to_hand(&cards, hand, error);
}
