/*
 * A trail follows a stream of JSON, and knows the path of the value that is passing, such as
 * `runs.0.results`. On the way it notes two things that a message may have to point out: the arrays
 * that could hold records, and a number outside the records that could be their target.
 */
#ifndef JSON_TRAIL_H
#define JSON_TRAIL_H

#include "json/value.h"

enum { TRAIL_DEPTH = 16, TRAIL_BYTES = 1024, ENOUGH_CANDIDATE_BYTES = 256 };

/* The number outside the records that is likeliest to be their target. */
typedef struct {
    char path[TRAIL_BYTES + 1]; /* or the title that holds it; "" if there is none */
    int64_t value;
    unsigned hints; /* of its name */
} OuterNumber;

/* Starts as all zeros. */
typedef struct {
    struct {
        size_t path_length; /* of the container's own path */
        size_t items;
        bool is_array;
        bool in_array;
    } levels[TRAIL_DEPTH];
    char path[TRAIL_BYTES];
    size_t length;
    /* Paths with commas. A Buffer could lose the end of the last, which a long message keeps. */
    char candidates[ENOUGH_CANDIDATE_BYTES + sizeof ", " + TRAIL_BYTES];
    bool found_array; /* the one that was asked for */
    OuterNumber outer;
} JsonTrail;

/* For each key, and for the start of each value. A depth counts the containers around it. */
void json_trail_key(JsonTrail *trail, size_t depth, Text key);
void json_trail_value(JsonTrail *trail, size_t depth, Json value);

/* Whether the latest value lies at `path`, in which `*` stands for any item of a list. */
bool json_trail_is_at(const JsonTrail *trail, size_t depth, Text path);

/* For the latest value, if it is part of no record. */
void json_trail_note_outer(JsonTrail *trail, size_t depth, Json value);

#endif
