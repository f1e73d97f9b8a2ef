#include "base/sort.h"

static inline void take_first(const SortKey **left, const SortKey **right, SortKey *out) {
    bool takes_right = sort_key_is_less(*right, *left);
    *out = (*left)[(*right - *left) & -(ptrdiff_t)takes_right];
    *right += takes_right;
    *left += !takes_right;
}

/*
 * Each end fills half of the output, so neither can run out, and the processor does both at once.
 */
static void merge_equal_runs(const SortKey *left, size_t run, SortKey *out) {
    const SortKey *right = left + run, *left_end = right, *right_end = right + run;
    for (SortKey *last = out + 2 * run - 1; out < last; out++, last--) {
        take_first(&left, &right, out);
        bool takes_left = sort_key_is_less(right_end - 1, left_end - 1);
        *last = right_end[((left_end - right_end) & -(ptrdiff_t)takes_left) - 1];
        left_end -= takes_left;
        right_end -= !takes_left;
    }
}

static void merge_last_runs(const SortKey *left, size_t run, size_t count, SortKey *out) {
    const SortKey *middle = left + (run < count ? run : count), *right = middle,
                  *end = left + count;
    while (left < middle && right < end)
        take_first(&left, &right, out++);
    while (left < middle)
        *out++ = *left++;
    while (right < end)
        *out++ = *right++;
}

SortKey *sort_keys(SortKey *keys, size_t count) {
    SortKey *from = keys, *to = keys + count;
    for (size_t run = 1; run < count; run *= 2) {
        size_t start = 0;
        for (; start + 2 * run <= count; start += 2 * run)
            merge_equal_runs(from + start, run, to + start);
        merge_last_runs(from + start, run, count - start, to + start);
        SortKey *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}
