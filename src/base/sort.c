#include "base/sort.h"

#include <string.h>

/* So few keys are sorted quickest by insertion. */
enum { FEW = 16, MOST_BUCKETS_LOG2 = 12 };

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

static void merge_sort(SortKey *keys, SortKey *scratch, size_t count) {
    SortKey *from = keys, *to = scratch;
    for (size_t run = 1; run < count; run *= 2) {
        size_t start = 0;
        for (; start + 2 * run <= count; start += 2 * run)
            merge_equal_runs(from + start, run, to + start);
        merge_last_runs(from + start, run, count - start, to + start);
        SortKey *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != keys)
        memcpy(keys, from, count * sizeof *keys);
}

static void insertion_sort(SortKey *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        SortKey key = keys[i];
        size_t at = i;
        for (; at > 0 && sort_key_is_less(&key, &keys[at - 1]); at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

/* Into about as many buckets as there are keys, by their majors. It sorts the crowded ones. */
static void deal(SortKey *keys, size_t count, SortKey *dealt) {
    int64_t least = keys->major, most = least;
    for (size_t i = 1; i < count; i++) {
        least = keys[i].major < least ? keys[i].major : least;
        most = keys[i].major > most ? keys[i].major : most;
    }
    const uint64_t base = (uint64_t)least, span = (uint64_t)most - base;
    int shift = 0;
    while (span >> shift >= 2 * count || span >> shift >> MOST_BUCKETS_LOG2)
        shift++;
    const size_t buckets = (size_t)(span >> shift) + 1;
    size_t next[1 << MOST_BUCKETS_LOG2];
    memset(next, 0, buckets * sizeof *next);
    for (size_t i = 0; i < count; i++)
        next[((uint64_t)keys[i].major - base) >> shift]++;
    for (size_t bucket = 0, end = 0; bucket < buckets; bucket++) {
        end += next[bucket];
        next[bucket] = end - next[bucket];
    }
    for (size_t i = 0; i < count; i++)
        dealt[next[((uint64_t)keys[i].major - base) >> shift]++] = keys[i];
    for (size_t bucket = 0, first = 0; bucket < buckets; first = next[bucket++])
        if (next[bucket] - first > FEW)
            merge_sort(dealt + first, keys, next[bucket] - first);
}

SortKey *sort_keys(SortKey *keys, size_t count) {
    SortKey *sorted = count > FEW ? keys + count : keys;
    if (count > FEW)
        deal(keys, count, sorted);
    insertion_sort(sorted, count);
    return sorted;
}
