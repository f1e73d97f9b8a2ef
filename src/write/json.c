#include "write/json.h"

#include "base/number.h"

enum { ROOM = 8192 };

/* Writes what precedes a value, and returns where that goes, with room for it. */
static inline char *start_value(JsonWriter *json, const char *key) {
    char *out = sink_room(json->sink, ROOM);
    *out = ',';
    out += json->needs_comma;
    json->needs_comma = true;
    return key ? stpcpy(stpcpy(stpcpy(out, "\""), key), "\":") : out;
}

void json_open(JsonWriter *json, const char *key, char bracket) {
    char *out = start_value(json, key);
    *out = bracket;
    sink_advance(json->sink, out + 1);
    json->needs_comma = false;
}

void json_close(JsonWriter *json, char bracket) {
    sink_char(json->sink, bracket);
    json->needs_comma = true;
}

void json_put_text(JsonWriter *json, const char *key, Text text) {
    enum { PIECE = 1024 };
    Sink *sink = json->sink;
    sink_advance(sink, stpcpy(start_value(json, key), "\""));
    while (text.length > 0) {
        size_t size = text.length <= PIECE ? text.length : text_glyph_start(text, PIECE);
        char *out = sink_room(sink, JSON_QUOTED_MAX(size));
        sink_advance(sink, json_escape(text_slice(text, 0, size), out));
        text = text_from(text, size);
    }
    sink_char(sink, '"');
}

void json_put_word(JsonWriter *json, const char *key, const char *word) {
    sink_advance(json->sink, stpcpy(stpcpy(stpcpy(start_value(json, key), "\""), word), "\""));
}

void json_put_literal(JsonWriter *json, const char *key, const char *literal) {
    sink_advance(json->sink, stpcpy(start_value(json, key), literal));
}

void json_put_integer(JsonWriter *json, const char *key, int64_t number) {
    sink_advance(json->sink, number_format_signed(start_value(json, key), number));
}

void json_put_hundredths(JsonWriter *json, const char *key, uint64_t hundredths) {
    sink_advance(json->sink, number_format_hundredths(start_value(json, key), hundredths));
}

void json_put_truth(JsonWriter *json, const char *key, bool truth) {
    json_put_literal(json, key, truth ? "true" : "false");
}
