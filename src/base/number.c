#include "base/number.h"

static inline void append_digit(Number *number, int32_t digit) {
    uint64_t value;
    number->overflowed = __builtin_mul_overflow(number->value, 10U, &value) ||
                         __builtin_add_overflow(value, (unsigned)(digit - '0'), &value);
    number->value = number->overflowed ? UINT64_MAX : value;
}

Number number_scan(Text text, size_t at) {
    Number number = {0};
    size_t end = at;
    Glyph glyph;
    for (; is_digit((glyph = text_glyph(text, end)).code); end += glyph.width)
        append_digit(&number, glyph.code);
    if (end > at && glyph.code == '.' && is_digit(text_glyph(text, end + glyph.width).code)) {
        end += glyph.width;
        for (; is_digit((glyph = text_glyph(text, end)).code); end += glyph.width) {
            number.decimals++;
            number.fractional |= glyph.code != '0';
        }
    }
    number.width = end - at;
    return number;
}

Number number_scan_cell(Text text, size_t at) {
    Number number = number_scan(text, at);
    size_t end = at + number.width;
    if (number.width > 0 && number.decimals == 0 && text_is(text_from(text, end), "."))
        number.width++;
    if (number.width == 0 || to_lower(text_glyph(text, end).code) != 'e')
        return number;
    size_t exponent_at = end + text_glyph(text, end).width;
    exponent_at += text_starts_with(text_from(text, exponent_at), "+");
    Number exponent = number_scan(text, exponent_at);
    if (exponent.width == 0 || exponent.decimals > 0 || exponent.value > NUMBER_TEXT_MAX)
        return number;

    /* Moves the point to the right, one digit at a time. */
    const char *point = memchr(text.bytes + at, '.', number.width);
    if (number.decimals > 0 && (!point || point + 1 + number.decimals != text.bytes + end))
        return number;
    number.fractional = false;
    for (size_t i = 0; i < number.decimals || i < exponent.value; i++) {
        int32_t digit = i < number.decimals ? point[1 + i] : '0';
        if (i < exponent.value)
            append_digit(&number, digit);
        else
            number.fractional |= digit != '0';
    }
    number.decimals = 0;
    number.width = exponent_at + exponent.width - at;
    return number;
}

bool number_parse(Text text, uint64_t least, uint64_t most, uint64_t *value) {
    text = text_trim(text);
    Number number = number_scan_cell(text, 0);
    *value = number.value;
    return number.width > 0 && number.width == text.length && !number.overflowed &&
           !number.fractional && !number_is_ambiguous(number) && number.value >= least &&
           number.value <= most;
}

char *number_format(char *out, uint64_t value) {
    if (value < 100) { /* as cards are; one digit or two cannot be predicted */
        *out = (char)('0' + value / 10);
        out += value >= 10;
        *out = (char)('0' + value % 10);
        return out + 1;
    }
    char *end = out + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > out; value /= 10)
        *--digit = (char)('0' + value % 10);
    return end;
}

char *number_format_signed(char *out, int64_t value) {
    if (value >= 0)
        return number_format(out, (uint64_t)value);
    *out = '-';
    return number_format(out + 1, 0 - (uint64_t)value);
}

char *number_format_hundredths(char *out, uint64_t hundredths) {
    out = number_format(out, hundredths / 100);
    *out++ = '.';
    *out++ = (char)('0' + hundredths / 10 % 10);
    *out++ = (char)('0' + hundredths % 10);
    return out;
}

NumberText number_text(int64_t value) {
    NumberText out;
    *number_format_signed(out.text, value) = '\0';
    return out;
}
