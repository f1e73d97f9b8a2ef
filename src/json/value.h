/*
 * This module holds parsed JSON values, and steps into them and prints them. A value lies on a
 * tape, so that a whole record is one stretch of bytes and needs no allocation of its own. It is a
 * byte of kind, four bytes of length, and that much text. The text of an array is the tape of its
 * items; that of an object, of keys and values in turn:
 *
 *   {"a": [10]}   OBJECT 18 | STRING 1 a | ARRAY 7 | NUMBER 2 10
 */
#ifndef JSON_VALUE_H
#define JSON_VALUE_H

#include "base/text.h"

typedef enum {
    JSON_MISSING,
    JSON_NULL,
    JSON_TRUTH,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonKind;

enum { JSON_HEAD_BYTES = 1 + sizeof(uint32_t) };

typedef struct {
    JsonKind kind;
    Text text;
} Json;

#define NO_JSON ((Json){JSON_MISSING, {"", 0}})

static inline bool json_is_container(Json value) {
    return value.kind >= JSON_ARRAY;
}

/* For a container, whose length is known only once its contents have been written after it. */
static inline void json_set_length(char *head, size_t length) {
    memcpy(head + 1, &(uint32_t){(uint32_t)length}, sizeof(uint32_t));
}

/* Lays a value on a tape. It needs JSON_HEAD_BYTES more than its text. */
static inline void json_lay(Json value, char *head) {
    *head = (char)value.kind;
    json_set_length(head, value.text.length);
    if (value.text.length > 0)
        memcpy(head + JSON_HEAD_BYTES, value.text.bytes, value.text.length);
}

/* Takes the first value off a tape. False when there is none. */
static inline bool json_next(Text *tape, Json *value) {
    if (tape->length == 0)
        return false;
    uint32_t length;
    memcpy(&length, tape->bytes + 1, sizeof length);
    *value = (Json){(JsonKind)tape->bytes[0], {tape->bytes + JSON_HEAD_BYTES, length}};
    *tape = text_from(*tape, JSON_HEAD_BYTES + (size_t)length);
    return true;
}

/* False unless it is a whole number, or text that is one. */
bool json_as_whole(Json value, int64_t *number);

/* As names are compared: without regard to letter case, or to white space around them. */
bool same_name(Text a, Text b);

/* An object's value for the key `step`, or an array's item: 0 is the first, and -1 the last. */
Json json_step(Json container, Text step);

/* As compact JSON. It needs JSON_QUOTED_MAX of the value's text. Returns the end. */
char *json_print(Json value, char *out);

#endif
