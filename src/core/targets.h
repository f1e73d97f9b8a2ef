/*
 * The targets that a hand can make, as a set of bits: target t is bit t % 64 of word t / 64. The
 * code calls this set the hand's reach.
 */
#ifndef CORE_TARGETS_H
#define CORE_TARGETS_H

#include "core/hand.h"

enum { HIGHEST_REACH = HAND24_MAX_REACH, STORED_TARGETS = 1000, MAX_REACH_SIZE = 6 };

#define TARGET_WORDS(highest) ((size_t)(highest) / 64 + 1)

typedef struct {
    int32_t low;
    int32_t high;
} Span;

static inline int32_t span_size(Span span) {
    return span.high - span.low + 1;
}

#define STORED_SPAN ((Span){1, STORED_TARGETS})

static inline bool targets_have(const uint64_t *bits, int32_t target) {
    return bits[target / 64] >> target % 64 & 1;
}

/* The first target from `from` whose bit is `wanted`; else one past `high`. */
int32_t targets_next(const uint64_t *bits, int32_t from, int32_t high, bool wanted);

/* The same for the one that `skipped` such targets of the span come before. */
int32_t targets_nth(const uint64_t *bits, Span span, bool wanted, uint64_t skipped);

int32_t targets_count(const uint64_t *bits, Span span);

/* Room for the text of any set within a span of so many targets. */
#define TARGETS_TEXT_MAX(count) (5 * ((size_t)(count) + 3))

/* Those whose bit is `wanted`, as "1-12,14-15,17". No terminator; returns the end. */
char *targets_format(char *out, const uint64_t *bits, Span span, bool wanted);

#endif
