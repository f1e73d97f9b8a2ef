#include "base/sort.h"

SortKey *sort_keys(SortKey *keys, size_t count) {
    SortKey *from = keys, *to = keys + count;
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start < count; start += 2 * run) {
            const SortKey *left = from + start;
            const SortKey *middle = from + (start + run < count ? start + run : count);
            const SortKey *right = middle;
            const SortKey *end = from + (start + 2 * run < count ? start + 2 * run : count);
            SortKey *out = to + start;
            while (left < middle && right < end) {
                bool takes_right = sort_key_is_less(right, left);
                *out++ = left[(right - left) & -(ptrdiff_t)takes_right];
                right += takes_right;
                left += !takes_right;
            }
            while (left < middle)
                *out++ = *left++;
            while (right < end)
                *out++ = *right++;
        }
        SortKey *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}
