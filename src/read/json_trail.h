/* Follows where a stream is, as a path such as `runs.0.results`, and notes arrays of records. */
#ifndef READ_JSON_TRAIL_H
#define READ_JSON_TRAIL_H

#include "base/error.h"
#include "read/json.h"

enum { TRAIL_DEPTH = 16, TRAIL_BYTES = 1024 };

/* Starts as all zeros. A depth is the number of containers around a value. */
typedef struct {
    struct {
        size_t path_length; /* of the container's own path */
        size_t items;
        bool is_array;
        bool in_array;
    } levels[TRAIL_DEPTH];
    char path[TRAIL_BYTES];
    size_t length;
    Error candidates; /* the paths of arrays that could hold records, with commas */
} JsonTrail;

void trail_key(JsonTrail *trail, size_t depth, Text key);

/* For the start of each value. Returns its path, or NULL text if that is too deep to follow. */
Text trail_value(JsonTrail *trail, size_t depth, Json value);

#endif
