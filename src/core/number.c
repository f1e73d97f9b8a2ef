#include "core/number.h"

Number number_scan(Text text, size_t at) {
    Number number = {0};
    size_t end = at;
    Glyph glyph;
    for (; is_digit((glyph = text_glyph(text, end)).code); end += glyph.width) {
        number.overflowed |= __builtin_mul_overflow(number.value, 10U, &number.value);
        number.overflowed |=
            __builtin_add_overflow(number.value, (unsigned)(glyph.code - '0'), &number.value);
    }
    if (end > at && glyph.code == '.' && is_digit(text_glyph(text, end + glyph.width).code)) {
        end += glyph.width;
        for (; is_digit((glyph = text_glyph(text, end)).code); end += glyph.width) {
            number.decimals++;
            number.fractional |= glyph.code != '0';
        }
    }
    if (number.overflowed)
        number.value = UINT64_MAX;
    number.width = end - at;
    return number;
}

bool number_parse(Text text, uint64_t least, uint64_t most, uint64_t *value) {
    text = text_trim(text);
    Number number = number_scan(text, 0);
    *value = number.value;
    return number.width > 0 && number.width == text.length && !number.overflowed &&
           !number.fractional && !number_is_ambiguous(number) && number.value >= least &&
           number.value <= most;
}

char *number_format(char *out, uint64_t value) {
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
