#include "io/json_mend.h"

#include <stdlib.h>

enum { ESCAPE_LENGTH = sizeof "\\uD800" - 1 };

/* High halves are D800 to DBFF, and low ones DC00 to DFFF. */
static bool starts_with_half(Text text, const char *second_digits) {
    return text.length >= ESCAPE_LENGTH && text_starts_with(text, "\\ud") &&
           is_one_of(to_lower(text.bytes[3]), second_digits);
}

/* Sets how many bytes the next piece has. Returns what replaces it, or NULL to keep it. */
static const char *next_piece(Text rest, bool in_string, size_t *width) {
    *width = 1;
    if (!in_string && text_starts_with(rest, "NaN")) {
        *width = strlen("NaN");
        return "null";
    }
    if (!in_string && text_starts_with(rest, "Infinity")) {
        *width = strlen("Infinity");
        return "1e308";
    }
    if (starts_with_half(rest, "89ab") &&
        starts_with_half(text_from(rest, ESCAPE_LENGTH), "cdef")) {
        *width = 2 * ESCAPE_LENGTH;
    } else if (starts_with_half(rest, "89abcdef")) {
        *width = ESCAPE_LENGTH;
        return "\\uFFFD";
    } else if (rest.bytes[0] == '\\' && rest.length > 1) {
        *width = 2;
    }
    return NULL;
}

char *json_mend(Text json, size_t *length) {
    char *mended = malloc(json.length + json.length / 3 + 1); /* NaN grows by a third */
    bool in_string = false;
    *length = 0;
    for (size_t at = 0, width; mended && at < json.length; at += width) {
        const char *replacement = next_piece(text_from(json, at), in_string, &width);
        Text piece = replacement ? text_of(replacement) : text_slice(json, at, at + width);
        memcpy(mended + *length, piece.bytes, piece.length);
        *length += piece.length;
        in_string ^= json.bytes[at] == '"';
    }
    return mended;
}
