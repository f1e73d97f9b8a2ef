#include "json/mender.h"

enum { ESCAPE_LENGTH = sizeof "\\uD800" - 1 };

static void overwrite(char *place, Text text) {
    memcpy(place, text.bytes, text.length);
}

/* High halves are D800 to DBFF, and low ones DC00 to DFFF. */
static bool starts_with_half(Text text, const char *second_digits) {
    return text.length >= ESCAPE_LENGTH && text_starts_with(text, "\\ud") &&
           is_one_of(to_lower(text.bytes[3]), second_digits);
}

static void mend_string(char *bytes, size_t length) {
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] != '\\')
            continue;
        Text rest = {bytes + at, length - at};
        if (starts_with_half(rest, "89ab") &&
            starts_with_half(text_from(rest, ESCAPE_LENGTH), "cdef"))
            at += ESCAPE_LENGTH;
        else if (starts_with_half(rest, "89abcdef"))
            overwrite(bytes + at, text_of("\\uFFFD"));
        at++;
    }
}

/* Each replacement is as long as the word, so that nothing has to move. */
static void mend_word(char *bytes, size_t length) {
    Text word = {bytes, length};
    if (text_equals(word, text_of("NaN")))
        overwrite(bytes, text_of("\"\" "));
    else if (text_equals(text_from(word, *bytes == '-'), text_of("Infinity")))
        overwrite(bytes + (bytes[0] == '-'), text_of(FOR_INFINITY));
}

/* Mends the tokens that have become whole, and returns where the last of them ends. */
static size_t scan(Mender *mender) {
    static const bool ENDS_WORD[256] = {[' '] = 1, ['\t'] = 1, ['\n'] = 1, ['\r'] = 1, [','] = 1,
                                        [':'] = 1, ['['] = 1,  [']'] = 1,  ['{'] = 1,  ['}'] = 1};
    char *bytes = mender->held.bytes;
    const size_t length = mender->held.length;
    bool in_string = mender->in_string;
    size_t token = 0;
    size_t at = mender->scanned;
    for (; at < length; at++) {
        char byte = bytes[at];
        if (byte == '"') {
            if (mender->has_escapes)
                mend_string(bytes + token, at - token);
            mender->has_escapes = false;
            token = at + in_string;
            in_string = !in_string;
        } else if (in_string) {
            if (byte == '\\') {
                mender->has_escapes = true;
                at++;
            }
        } else if (ENDS_WORD[(unsigned char)byte]) {
            if (at > token + 2 && !is_digit(bytes[at - 1]))
                mend_word(bytes + token, at - token);
            token = at + 1;
        }
    }
    mender->in_string = in_string;
    mender->scanned = at;
    return token;
}

bool mender_cut_token(Mender *mender, size_t longest) {
    if (mender->held.length - mender->passed <= longest)
        return false;
    size_t overshoot = mender->scanned - mender->held.length;
    mender->held.bytes[mender->passed + 1] = '\\'; /* after the opening quote, if it counts */
    mender->held.length = mender->passed + 1 + overshoot;
    mender->scanned = mender->held.length + overshoot;
    return true;
}

bool mender_add(Mender *mender, Text piece, Text *tokens) {
    Bytes *held = &mender->held;
    held->length -= mender->passed;
    if (mender->passed > 0)
        memmove(held->bytes, held->bytes + mender->passed, held->length);
    mender->scanned -= mender->passed;
    mender->passed = 0;
    if (!bytes_add(held, piece))
        return false;
    mender->passed = scan(mender);
    *tokens = (Text){held->bytes, mender->passed};
    return true;
}

Text mender_take_rest(Mender *mender) {
    Bytes held = mender->held;
    Text rest = {held.bytes ? held.bytes + mender->passed : "", held.length - mender->passed};
    *mender = (Mender){.held = {held.bytes, .capacity = held.capacity}};
    if (rest.length > 0)
        mend_word((char *)rest.bytes, rest.length);
    return rest;
}
