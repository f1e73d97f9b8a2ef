/*
 * Writes JSON, and keeps track of its commas. `key` names the member inside an object, and is NULL
 * anywhere else. Keys and words are our own, and need no escaping. Most of it is inline, so that a
 * constant key is copied without a call.
 */
#ifndef WRITE_JSON_H
#define WRITE_JSON_H

#include "base/number.h"
#include "write/sink.h"

/* Starts as all zeros but for the sink. */
typedef struct {
    Sink *sink;
    bool needs_comma;
} JsonWriter;

/* The most for a key and a word or literal together. */
enum { JSON_SHORT_MAX = 8192 };

static inline char *json_copy(char *out, const char *string) {
    size_t length = strlen(string);
    return (char *)memcpy(out, string, length + 1) + length;
}

/* Writes what precedes a value, and returns where that goes, with room for a short one. */
static inline char *json_start_value(JsonWriter *json, const char *key) {
    char *out = sink_room(json->sink, JSON_SHORT_MAX);
    *out = ',';
    out += json->needs_comma;
    json->needs_comma = true;
    return key ? json_copy(json_copy(json_copy(out, "\""), key), "\":") : out;
}

/* `bracket` is `{` or `[` to open, and `}` or `]` to close. */
static inline void json_open(JsonWriter *json, const char *key, char bracket) {
    char *out = json_start_value(json, key);
    *out = bracket;
    sink_advance(json->sink, out + 1);
    json->needs_comma = false;
}

static inline void json_close(JsonWriter *json, char bracket) {
    sink_char(json->sink, bracket);
    json->needs_comma = true;
}

/* A string of any bytes, and of any length. */
void json_put_text(JsonWriter *json, const char *key, Text text);

static inline void json_put_word(JsonWriter *json, const char *key, const char *word) {
    sink_advance(json->sink,
                 json_copy(stpcpy(json_copy(json_start_value(json, key), "\""), word), "\""));
}

/* Text that is JSON already, such as a number or `null`. */
static inline void json_put_literal(JsonWriter *json, const char *key, const char *literal) {
    sink_advance(json->sink, json_copy(json_start_value(json, key), literal));
}

static inline void json_put_integer(JsonWriter *json, const char *key, int64_t number) {
    sink_advance(json->sink, number_format_signed(json_start_value(json, key), number));
}

static inline void json_put_hundredths(JsonWriter *json, const char *key, uint64_t hundredths) {
    sink_advance(json->sink, number_format_hundredths(json_start_value(json, key), hundredths));
}

static inline void json_put_truth(JsonWriter *json, const char *key, bool truth) {
    char *out = json_start_value(json, key);
    sink_advance(json->sink, truth ? json_copy(out, "true") : json_copy(out, "false"));
}

#endif
