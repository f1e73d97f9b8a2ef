#include "solve/flat.h"

#include "solve/fixed_point.h"
#include "solve/flat_search.h"

typedef void Search(FlatSearch *search);

#ifdef HAVE_AVX2_KERNELS
static bool uses_avx2(Kernel kernel) {
    return kernel == KERNEL_FASTEST && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt");
}

static Search *choose_search(Kernel kernel, const Puzzle *puzzle) {
    if (!uses_avx2(kernel))
        return flat_search_portable;
    /* No sum of terms exceeds the product of the cards by more than 1 for each card. */
    int64_t product = 1;
    for (int i = 0; i < puzzle->hand.size; i++)
        product *= puzzle->hand.cards[i];
    bool fits_floats = product + MAX_CARDS + puzzle->target < 1 << 24 &&
                       product < (int64_t)puzzle->hand.cards[0] << 21;
    return fits_floats ? flat_search_avx2_narrow : flat_search_avx2_wide;
}
#else
static Search *choose_search(Kernel kernel, const Puzzle *puzzle) {
    (void)kernel;
    (void)puzzle;
    return flat_search_portable;
}
#endif

Kernel kernel_named(const char *name) {
    return name && strcmp(name, "portable") == 0 ? KERNEL_PORTABLE : KERNEL_FASTEST;
}

const char *flat_kernel_name(Kernel kernel) {
    Puzzle any = {0};
    return choose_search(kernel, &any) == flat_search_portable ? "portable" : "avx2";
}

/* 1, plus 1 for each halving of the share of expressions that succeed. */
static uint32_t flat_difficulty(const Hand *hand, uint64_t solutions) {
    uint64_t orders = 1;
    uint64_t run = 1;
    for (int i = 1; i < hand->size; i++) {
        run = hand->cards[i] == hand->cards[i - 1] ? run + 1 : 1;
        orders = orders * (uint64_t)(i + 1) / run;
    }
    uint64_t expressions = orders << 2 * (hand->size - 1);
    int64_t halvings = fixed_log2(expressions) - fixed_log2(solutions);
    return (uint32_t)(100 + (100 * halvings + FIXED_ONE / 2) / FIXED_ONE);
}

bool flat_solve(Kernel kernel, size_t limit, bool first_only, Result *result) {
    const Hand *hand = &result->puzzle.hand;
    FlatSearch search = {.result = result, .limit = limit, .first_only = first_only};
    for (int i = 1; i < hand->size; i++)
        search.repeats |= (unsigned)(hand->cards[i] == hand->cards[i - 1]) << i;
    choose_search(kernel, &result->puzzle)(&search);
    if (result->count > 0)
        result->difficulty = flat_difficulty(hand, result->count);
    return !search.out_of_memory;
}
