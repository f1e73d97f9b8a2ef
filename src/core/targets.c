#include "core/targets.h"

#include "base/number.h"

int32_t targets_next(const uint64_t *bits, int32_t from, int32_t high, bool wanted) {
    for (; from <= high; from = from / 64 * 64 + 64) {
        uint64_t rest = (wanted ? bits[from / 64] : ~bits[from / 64]) >> from % 64;
        if (rest) {
            from += __builtin_ctzll(rest);
            break;
        }
    }
    return from <= high ? from : high + 1;
}

int32_t targets_nth(const uint64_t *bits, Span span, bool wanted, uint64_t skipped) {
    int32_t target = targets_next(bits, span.low, span.high, wanted);
    for (; skipped > 0; skipped--)
        target = targets_next(bits, target + 1, span.high, wanted);
    return target;
}

int32_t targets_count(const uint64_t *bits, Span span) {
    int32_t count = 0;
    for (int32_t word = span.low / 64; word <= span.high / 64; word++) {
        uint64_t mask = word == span.low / 64 ? UINT64_MAX << span.low % 64 : UINT64_MAX;
        mask &= word == span.high / 64 ? UINT64_MAX >> (63 - span.high % 64) : UINT64_MAX;
        count += __builtin_popcountll(bits[word] & mask);
    }
    return count;
}

char *targets_format(char *out, const uint64_t *bits, Span span, bool wanted) {
    const char *start = out;
    for (int32_t at = span.low; (at = targets_next(bits, at, span.high, wanted)) <= span.high;) {
        int32_t end = targets_next(bits, at, span.high, !wanted);
        if (out > start)
            *out++ = ',';
        out = number_format(out, (uint64_t)at);
        if (end - 1 > at) {
            *out = '-';
            out = number_format(out + 1, (uint64_t)end - 1);
        }
        at = end;
    }
    return out;
}
