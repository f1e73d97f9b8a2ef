#include "base/text.h"

#include <stdio.h>

enum { EXCERPT_GLYPHS = 24 };

Glyph text_decode(Text text, size_t at) {
    static const int32_t least_for_width[] = {0, 0, 0x80, 0x800, 0x10000};
    const Glyph invalid = {GLYPH_INVALID, 1};
    if (at >= text.length)
        return (Glyph){GLYPH_END, 0};
    const unsigned char *bytes = (const unsigned char *)text.bytes + at;
    if (bytes[0] < 0x80)
        return (Glyph){bytes[0], 1};

    size_t width = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || width > text.length - at)
        return invalid;
    int32_t code = bytes[0] & (0x7F >> width);
    for (size_t i = 1; i < width; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return invalid;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_for_width[width] || code > 0x10FFFF || surrogate)
        return invalid;
    return (Glyph){code, width};
}

static int32_t fold(int32_t code) {
    if (code >= 0xFF01 && code <= 0xFF5E) /* the full-width copy of ASCII */
        return code - 0xFF01 + '!';
    if (code >= 0x2000 && code <= 0x200B) /* spaces of all widths */
        return ' ';
    switch (code) {
    case 0x00A0: /* no-break space */
    case 0x202F: /* narrow no-break space */
    case 0x3000: /* ideographic space */
    case 0xFEFF: return ' ';
    case 0x3001: return ',';
    case 0x3002: return '.';
    case 0x3010: return '[';
    case 0x3011: return ']';
    case 0x2018:
    case 0x2019: return '\'';
    case 0x201C:
    case 0x201D: return '"';
    default: return code;
    }
}

Glyph text_decode_folded(Text text, size_t at) {
    Glyph glyph = text_decode(text, at);
    glyph.code = fold(glyph.code);
    return glyph;
}

size_t text_glyph_start(Text text, size_t at) {
    for (int back = 0; back < 3 && at > 0 && ((unsigned char)text.bytes[at] & 0xC0) == 0x80; back++)
        at--;
    return at;
}

static bool is_visible_ascii(char byte) {
    return byte > ' ' && byte <= '~';
}

Text text_trim(Text text) {
    if (text.length > 0 && is_visible_ascii(*text.bytes) &&
        is_visible_ascii(text.bytes[text.length - 1]))
        return text;
    for (Glyph first; is_space((first = text_glyph(text, 0)).code);)
        text = text_from(text, first.width);
    while (text.length > 0) {
        size_t at = text_glyph_start(text, text.length - 1);
        Glyph last = text_glyph(text, at);
        if (!is_space(last.code) || at + last.width != text.length)
            break;
        text.length = at;
    }
    return text;
}

bool text_is_utf8(Text text) {
    Glyph glyph = {0};
    for (size_t at = 0; at < text.length && glyph.code != GLYPH_INVALID; at += glyph.width)
        glyph = text_glyph(text, at);
    return glyph.code != GLYPH_INVALID;
}

size_t text_count_glyphs(Text text) {
    size_t count = 0;
    for (size_t at = 0; at < text.length; at += text_glyph(text, at).width)
        count++;
    return count;
}

bool text_starts_with(Text text, const char *prefix) {
    for (size_t i = 0; prefix[i]; i++)
        if (i == text.length || to_lower(text.bytes[i]) != to_lower(prefix[i]))
            return false;
    return true;
}

bool text_ends_with(Text text, const char *suffix) {
    size_t length = strlen(suffix);
    return length <= text.length && text_starts_with(text_from(text, text.length - length), suffix);
}

bool text_is(Text text, const char *word) {
    return text_starts_with(text, word) && strlen(word) == text.length;
}

bool text_is_any(Text text, const char *const *words) {
    for (; *words; words++)
        if (text_is(text, *words))
            return true;
    return false;
}

bool text_split(Text *rest, char separator, Text *part) {
    if (!rest->bytes)
        return false;
    const char *found = memchr(rest->bytes, separator, rest->length);
    *part = found ? text_slice(*rest, 0, (size_t)(found - rest->bytes)) : *rest;
    *rest = found ? text_from(*rest, part->length + 1) : (Text){NULL, 0};
    return true;
}

bool is_safe_to_show(int32_t code) {
    if (code < 0xA0)
        return code >= ' ' && code < 0x7F;
    bool marks_direction = code == 0x61C || code == 0x200E || code == 0x200F;
    bool breaks_or_turns_line =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !marks_direction && !breaks_or_turns_line;
}

char *text_clean(Text text, char *out) {
    for (size_t at = 0; at < text.length;) {
        Glyph glyph = text_decode(text, at);
        if (is_safe_to_show(glyph.code))
            out = (char *)memmove(out, text.bytes + at, glyph.width) + glyph.width;
        else
            *out++ = is_space(glyph.code) ? ' ' : '?';
        at += glyph.width;
    }
    return out;
}

Excerpt text_excerpt(Text text) {
    size_t end = 0;
    for (int shown = 0; shown < EXCERPT_GLYPHS; shown++)
        end += text_decode(text, end).width;
    Excerpt excerpt;
    stpcpy(text_clean(text_slice(text, 0, end), excerpt.text), end < text.length ? "..." : "");
    return excerpt;
}

static char *escape_glyph(Glyph glyph, const char *bytes, char *out) {
    static const char SPECIAL[] = "\"\\\b\f\n\r\t";
    if (is_one_of(glyph.code, SPECIAL)) {
        *out++ = '\\';
        *out++ = "\"\\bfnrt"[strchr(SPECIAL, glyph.code) - SPECIAL];
    } else if (glyph.code == GLYPH_INVALID) {
        *out++ = '?';
    } else if (is_safe_to_show(glyph.code)) {
        out = (char *)memcpy(out, bytes, glyph.width) + glyph.width;
    } else {
        out += snprintf(out, sizeof "\\u0000", "\\u%04X", (uint16_t)glyph.code);
    }
    return out;
}

char *json_escape(Text text, char *out) {
    for (size_t at = 0; at < text.length;) {
        char byte = text.bytes[at];
        if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\') {
            *out++ = text.bytes[at++];
        } else {
            Glyph glyph = text_decode(text, at);
            out = escape_glyph(glyph, text.bytes + at, out);
            at += glyph.width;
        }
    }
    return out;
}

char *json_quote(Text text, char *out) {
    *out = '"';
    out = json_escape(text, out + 1);
    *out = '"';
    return out + 1;
}
