/*
 * What the flat kernels share.
 *
 * After some cards, each choice of operators has left a state: the open `term` (signed), and the
 * `need`, which is the target less the terms already closed. A next card turns each state into
 * four. Card orders with the same start share those states.
 *
 * gen/emit_kernels.c writes the loops for each hand size. A kernel file gives them a `Lane` type,
 * KERNEL_ATTRIBUTES, and two functions:
 *
 *   extend(needs, terms, count, card, next_needs, next_terms)
 *       makes the 4 * count states that follow
 *   finish(needs, terms, count, card, last_card, hits)
 *       plays the last two cards, and sets one bit of `hits` for each of the 16 * count
 *       expressions that makes the target
 *
 * Both may read states up to the next multiple of four.
 */
#ifndef SOLVE_FLAT_SEARCH_H
#define SOLVE_FLAT_SEARCH_H

#include "core/result.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2_KERNELS 1
#define AVX2_FUNCTION __attribute__((target("avx2,bmi,popcnt")))
#endif

#define KERNEL_HELPER static inline __attribute__((always_inline))

typedef struct {
    Result *result;
    size_t limit;
    unsigned repeats; /* bit i: card i equals card i - 1 */
    bool first_only;
    bool out_of_memory;
} FlatSearch;

void flat_search_portable(FlatSearch *search);
void flat_search_avx2_narrow(FlatSearch *search);
void flat_search_avx2_wide(FlatSearch *search);

/* The cards that may come next: of equal ones only the first, so each order comes once. */
KERNEL_HELPER unsigned flat_choices(const FlatSearch *search, unsigned unused) {
    return unused & ~(search->repeats & unused << 1);
}

/* Takes in the hits of one card order. False when the search is over. */
KERNEL_HELPER bool flat_record(FlatSearch *search, const uint64_t *hits, size_t words,
                               uint32_t order) {
    Result *result = search->result;
    size_t found = 0;
    for (size_t word = 0; word < words; word++)
        found += (size_t)__builtin_popcountll(hits[word]);
    if (found == 0)
        return true;
    result->count += found;

    if (result->listed < search->limit) {
        size_t listed = result->listed + found;
        if (!result_reserve(result, listed)) {
            search->out_of_memory = true;
            return false;
        }
        Solution *out = result->solutions + result->listed;
        for (size_t word = 0; word < words; word++)
            for (uint64_t bits = hits[word]; bits; bits &= bits - 1)
                *out++ = solution_make(word * 64 + (size_t)__builtin_ctzll(bits), order);
        result->listed = listed < search->limit ? listed : search->limit;
    }
    return !search->first_only;
}

#endif
