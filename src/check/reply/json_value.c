#include "check/reply/json_value.h"

#include <ctype.h>

size_t answer_key_width(Text text) {
    if (text.length == 0 || !is_one_of(text.bytes[0], "\"'"))
        return 0;
    for (const char *const *key = WORDS("answer", "formula", "expression", "equation"); *key;
         key++) {
        size_t end = 1 + strlen(*key);
        if (!text_starts_with(text_from(text, 1), *key) ||
            text_glyph(text, end).code != text.bytes[0])
            continue;
        end += 1U + (text_glyph(text, end + 1).code == ' ');
        return text_glyph(text, end).code == ':' ? end + text_glyph(text, end).width : 0;
    }
    return 0;
}

/* A string that is never closed ends where its object does. */
static KeyValue string_at(Text text) {
    size_t end = 1;
    while (end < text.length && text.bytes[end] != text.bytes[0])
        end += 1U + (text.bytes[end] == '\\');
    if (end < text.length)
        return (KeyValue){text_slice(text, 1, end), true, true};
    Text string = text_trim(text_from(text, 1));
    while (text_ends_with(string, "`"))
        string = text_trim(text_slice(string, 0, string.length - 1));
    return (KeyValue){text_slice(string, 0, string.length - text_ends_with(string, "}")), true,
                      false};
}

KeyValue key_value(Text text) {
    if (text.length > 0 && is_one_of(text.bytes[0], "\"'"))
        return string_at(text);
    size_t end = 0;
    for (size_t depth = 0; end < text.length && (depth > 0 || !is_one_of(text.bytes[end], ",}]\n"));
         end++)
        depth += (size_t)is_one_of(text.bytes[end], "([{") -
                 (depth > 0 && is_one_of(text.bytes[end], ")]}"));
    return (KeyValue){text_slice(text, 0, end), false, end < text.length};
}

/* Whether the `\t` or `\n` that starts `text` is LaTeX that was not escaped. */
static bool is_latex(Text text) {
    size_t end = 1;
    while (end < text.length && is_letter(text.bytes[end]))
        end++;
    return text_is_any(text_slice(text, 1, end), WORDS("times", "text", "textbf", "tfrac", "to",
                                                       "neq", "ne", "right", "rightarrow"));
}

/* Writes the character of a `\u00d7`, and returns the end; or `out` if `text` starts with none. */
static char *unescape_code(Text text, char *out) {
    unsigned code = 0;
    if (text.length < sizeof "\\u0000" - 1 || text.bytes[1] != 'u')
        return out;
    for (const char *digit = text.bytes + 2; digit < text.bytes + 6; digit++) {
        if (!isxdigit((unsigned char)*digit))
            return out;
        code =
            16 * code + (unsigned)(is_digit(*digit) ? *digit - '0' : to_lower(*digit) - 'a' + 10);
    }
    /* Characters that take two escapes are pictures, which say nothing about the answer. */
    code = code >= 0xD800 && code <= 0xDFFF ? ' ' : code;
    int trailing = (code > 0x7F) + (code > 0x7FF);
    *out++ = (char)((unsigned[]){0, 0xC0, 0xE0}[trailing] | code >> 6 * trailing);
    while (trailing-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * trailing & 0x3F));
    return out;
}

Text unescape_string(Text string, char *out) {
    char *end = out;
    for (size_t at = 0; at < string.length; at++) {
        Text rest = text_from(string, at);
        int next = rest.length > 1 && rest.bytes[0] == '\\' ? rest.bytes[1] : '\0';
        char *after_code = next ? unescape_code(rest, end) : end;
        if (after_code != end) {
            end = after_code;
            at += sizeof "u0000" - 1;
        } else if (is_one_of(next, "\"'\\/") || (is_one_of(next, "nrt") && !is_latex(rest))) {
            *end++ = (char)(next == 't' ? ' ' : is_letter(next) ? '\n' : next);
            at++;
        } else {
            *end++ = rest.bytes[0];
        }
    }
    return (Text){out, (size_t)(end - out)};
}
