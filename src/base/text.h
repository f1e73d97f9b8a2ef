/*
 * Text as it comes from users: any bytes, not terminated, and only meant to be UTF-8. A Text is a
 * slice of memory that someone else owns. A glyph is one character of it.
 */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct {
    const char *bytes;
    size_t length;
} Text;

typedef struct {
    int32_t code; /* a code point, GLYPH_END or GLYPH_INVALID */
    size_t width; /* in bytes */
} Glyph;

enum { GLYPH_END = -1, GLYPH_INVALID = -2 };

typedef struct {
    char text[112];
} Excerpt;

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

/* NULL text for NULL. */
static inline Text text_if_any(const char *string) {
    return string ? text_of(string) : (Text){NULL, 0};
}

/* C forbids adding even 0 to the pointer of a NULL text. */
static inline Text text_slice(Text text, size_t from, size_t to) {
    return (Text){from ? text.bytes + from : text.bytes, to - from};
}

static inline Text text_from(Text text, size_t from) {
    return text_slice(text, from, text.length);
}

static inline bool is_digit(int32_t code) {
    return code >= '0' && code <= '9';
}

static inline int32_t to_lower(int32_t code) {
    return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
}

static inline bool is_letter(int32_t code) {
    return to_lower(code) >= 'a' && to_lower(code) <= 'z';
}

static inline bool is_one_of(int32_t code, const char *characters) {
    return code > 0 && code < 0x80 && strchr(characters, code);
}

static inline bool is_space(int32_t code) {
    return code == ' ' || (code >= '\t' && code <= '\r');
}

/* The code point at byte `at`, exactly as written. */
Glyph text_decode(Text text, size_t at);

/* The same, with full-width forms and unusual spaces turned into their ASCII twins. */
Glyph text_decode_folded(Text text, size_t at);

static inline Glyph text_glyph(Text text, size_t at) {
    if (at >= text.length)
        return (Glyph){GLYPH_END, 0};
    if ((unsigned char)text.bytes[at] < 0x80)
        return (Glyph){text.bytes[at], 1};
    return text_decode_folded(text, at);
}

Text text_trim(Text text);
size_t text_count_glyphs(Text text);
bool text_is_utf8(Text text);

static inline bool text_holds(Text text, char byte) {
    return memchr(text.bytes, byte, text.length) != NULL;
}

static inline bool text_equals(Text a, Text b) {
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

/* A list of words, which ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* These ignore the case of ASCII letters. */
bool text_starts_with(Text text, const char *prefix);
bool text_ends_with(Text text, const char *suffix);
bool text_is(Text text, const char *word);
bool text_is_any(Text text, const char *const *words);

/* Takes what precedes `separator` off `rest`. False once all parts have been taken. */
bool text_split(Text *rest, char separator, Text *part);

/* False for bytes that are not UTF-8, and for codes that steer a terminal or reorder a line. */
bool is_safe_to_show(int32_t code);

/*
 * Copies `text` as one line that is safe to show: white space becomes a space, and what else is
 * unsafe a `?`. The copy is never longer, and may be made in place. Returns its end.
 */
char *text_clean(Text text, char *out);

/* Where the character that holds byte `at` starts. */
size_t text_glyph_start(Text text, size_t at);

/* A short, valid, single-line copy that is safe to quote in a message. */
Excerpt text_excerpt(Text text);

/* The most that json_quote writes for text of this length. */
#define JSON_QUOTED_MAX(length) (6 * (length) + 2)

/*
 * Any bytes as a JSON string, without and with its quotes. Invalid UTF-8 becomes `?`. They write no
 * terminator, and return the end.
 */
char *json_escape(Text text, char *out);
char *json_quote(Text text, char *out);

#endif
