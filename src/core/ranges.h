/* Lists of numbers and ranges, such as `4,5,6` or `1-100,240`. */
#ifndef CORE_RANGES_H
#define CORE_RANGES_H

#include "core/targets.h"

enum { MAX_RANGE_VALUES = 10000 };

typedef struct {
    int32_t values[MAX_RANGE_VALUES]; /* ascending, each once */
    size_t count;
} Ranges;

/* False if there is no room. */
bool ranges_add(Ranges *ranges, int32_t value);

/* How many of them lie in the span. */
int32_t ranges_count(const Ranges *ranges, Span span);

/* Reads "10-100", or one number. Messages call it `name`. */
Status span_parse(const char *name, Text text, int32_t least, int32_t most, Span *span,
                  Error *error);

/* Messages name the list as `flag`. */
Status ranges_parse(const char *flag, const char *list, int32_t least, int32_t most, Ranges *ranges,
                    Error *error);

/* A list of hand sizes from 2 to `most`, as a set: bit n stands for size n. */
Status sizes_parse(const char *list, int most, unsigned *sizes, Error *error);

static inline unsigned span_as_sizes(Span span) {
    return (2U << span.high) - (1U << span.low);
}

enum { DEFAULT_SIZES = 1 << 4 | 1 << 5 | 1 << 6 };

#endif
