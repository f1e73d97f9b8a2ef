#include "write/escape.h"

#include "base/number.h"

#include <stdio.h>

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

static char *escape_json(Text text, char *out) {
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
    out = escape_json(text, out + 1);
    *out = '"';
    return out + 1;
}

void write_json_string(Sink *sink, Text text) {
    enum { PIECE = 1024 };
    sink_char(sink, '"');
    while (text.length > 0) {
        size_t size = text.length <= PIECE ? text.length : text_glyph_start(text, PIECE);
        char *out = sink_room(sink, JSON_QUOTED_MAX(size));
        sink_advance(sink, escape_json(text_slice(text, 0, size), out));
        text = text_from(text, size);
    }
    sink_char(sink, '"');
}

static bool is_formula(Text text) {
    if (text.length == 0 || !is_one_of(text.bytes[0], "=+-@\t\r"))
        return false;
    bool negative_number =
        text.bytes[0] == '-' && text.length > 1 && number_scan(text, 1).width == text.length - 1;
    return !negative_number;
}

void write_cell(Sink *sink, Text text, char delimiter) {
    void (*write)(Sink *, Text) = sink->is_terminal ? sink_clean : sink_text;
    /* TSV is often split without regard to quotes, so it gets them only where it must. */
    bool quoted = text_holds(text, delimiter) || text_holds(text, '\n') || text_holds(text, '\r') ||
                  (delimiter == '\t' ? text_starts_with(text, "\"") : text_holds(text, '"'));
    if (quoted)
        sink_char(sink, '"');
    if (is_formula(text))
        sink_char(sink, '\'');
    for (Text piece; quoted && text_holds(text, '"') && text_split(&text, '"', &piece);) {
        write(sink, piece);
        sink_string(sink, "\"\"");
    }
    write(sink, text);
    if (quoted)
        sink_char(sink, '"');
}
