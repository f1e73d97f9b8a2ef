/*
 * Writes JSON, and keeps track of its commas. `key` names the member inside an object, and is NULL
 * anywhere else. Keys and words are our own, and need no escaping.
 */
#ifndef WRITE_JSON_H
#define WRITE_JSON_H

#include "write/sink.h"

/* Starts as all zeros but for the sink. */
typedef struct {
    Sink *sink;
    bool needs_comma;
} JsonWriter;

/* `bracket` is `{` or `[` to open, and `}` or `]` to close. */
void json_open(JsonWriter *json, const char *key, char bracket);
void json_close(JsonWriter *json, char bracket);

/* A string of any bytes. */
void json_put_text(JsonWriter *json, const char *key, Text text);

/* These take up to a few thousand bytes. A literal is a number as text, or `null`. */
void json_put_word(JsonWriter *json, const char *key, const char *word);
void json_put_literal(JsonWriter *json, const char *key, const char *literal);

void json_put_integer(JsonWriter *json, const char *key, int64_t number);
void json_put_hundredths(JsonWriter *json, const char *key, uint64_t hundredths);
void json_put_truth(JsonWriter *json, const char *key, bool truth);

#endif
