#include "write/json.h"

void json_put_text(JsonWriter *json, const char *key, Text text) {
    enum { PIECE = 1024 };
    Sink *sink = json->sink;
    sink_advance(sink, stpcpy(json_start_value(json, key), "\""));
    while (text.length > 0) {
        size_t size = text.length <= PIECE ? text.length : text_glyph_start(text, PIECE);
        char *out = sink_room(sink, JSON_QUOTED_MAX(size));
        sink_advance(sink, json_escape(text_slice(text, 0, size), out));
        text = text_from(text, size);
    }
    sink_char(sink, '"');
}
