#include "core/ranges.h"

#include "base/number.h"

Status span_parse(const char *name, Text text, int32_t least, int32_t most, Span *span,
                  Error *error) {
    Text upper = text, lower;
    uint64_t low, high;
    text_split(&upper, '-', &lower);
    if (!number_parse(lower, (uint64_t)least, (uint64_t)most, &low) ||
        !number_parse(upper.bytes ? upper : lower, low, (uint64_t)most, &high))
        return REFUSE(error, SAY_SETTING_SPAN, name, DIGITS(least), DIGITS(most),
                      text_excerpt(text).text);
    *span = (Span){(int32_t)low, (int32_t)high};
    return HAND24_OK;
}

static size_t count_up_to(const Ranges *ranges, int32_t value) {
    size_t low = 0;
    for (size_t high = ranges->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (ranges->values[middle] <= value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t ranges_count(const Ranges *ranges, Span span) {
    return span.low > span.high
               ? 0
               : (int32_t)(count_up_to(ranges, span.high) - count_up_to(ranges, span.low - 1));
}

bool ranges_add(Ranges *ranges, int32_t value) {
    size_t at = count_up_to(ranges, value);
    if (at > 0 && ranges->values[at - 1] == value)
        return true;
    if (ranges->count == MAX_RANGE_VALUES)
        return false;
    memmove(&ranges->values[at + 1], &ranges->values[at], (ranges->count++ - at) * sizeof value);
    ranges->values[at] = value;
    return true;
}

Status ranges_parse(const char *flag, const char *list, int32_t least, int32_t most, Ranges *ranges,
                    Error *error) {
    ranges->count = 0;
    for (Text rest = text_of(list), item; text_split(&rest, ',', &item);) {
        Span span;
        TRY(span_parse(flag, item, least, most, &span, error));
        for (int32_t value = span.low; value <= span.high; value++)
            if (!ranges_add(ranges, value))
                return BAD_INPUT(error, "%s takes at most %d values", flag, MAX_RANGE_VALUES);
    }
    return HAND24_OK;
}

Status sizes_parse(const char *list, int most, unsigned *sizes, Error *error) {
    Ranges ranges;
    TRY(ranges_parse("--size", list, MIN_CARDS, most, &ranges, error));
    *sizes = 0;
    for (size_t i = 0; i < ranges.count; i++)
        *sizes |= 1U << ranges.values[i];
    return HAND24_OK;
}
