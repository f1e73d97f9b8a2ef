#include "io/escape.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

char *json_quote(Text text) {
    char *valid = malloc(text.length + 1);
    if (!valid)
        return NULL;
    memcpy(valid, text.bytes, text.length);
    for (size_t at = 0; at < text.length; at += text_decode(text, at).width)
        if (text_decode(text, at).code == GLYPH_INVALID)
            valid[at] = '?';
    json_t *string = json_stringn(valid, text.length);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    json_decref(string);
    free(valid);
    return quoted;
}

static bool is_plain_in_json(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.bytes[i];
        if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\')
            return false;
    }
    return true;
}

void write_json_string(Sink *sink, Text text) {
    if (is_plain_in_json(text)) {
        sink_char(sink, '"');
        sink_text(sink, text);
        sink_char(sink, '"');
        return;
    }
    char *quoted = json_quote(text);
    if (quoted)
        sink_string(sink, quoted);
    else
        sink->failure = ENOMEM;
    free(quoted);
}

static bool holds(Text text, char byte) {
    return memchr(text.bytes, byte, text.length) != NULL;
}

void write_cell(Sink *sink, Text text, char delimiter) {
    bool formula = text.length > 0 && is_one_of(text.bytes[0], "=+-@\t\r");
    /* TSV is often split without regard to quotes, so it gets them only where it must. */
    bool quoted = holds(text, delimiter) || holds(text, '\n') || holds(text, '\r') ||
                  (delimiter == '\t' ? text_starts_with(text, "\"") : holds(text, '"'));
    if (quoted)
        sink_char(sink, '"');
    if (formula)
        sink_char(sink, '\'');
    for (Text piece; quoted && holds(text, '"') && text_split(&text, '"', &piece);) {
        sink_text(sink, piece);
        sink_string(sink, "\"\"");
    }
    sink_text(sink, text);
    if (quoted)
        sink_char(sink, '"');
}
