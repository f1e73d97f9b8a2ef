#include "solve/flat/flat.h"

#include "solve/flat/kernel.h"
#include "solve/shared/fixed_point.h"

typedef void Search(FlatSearch *search);

/* Floats hold whole numbers under 2^24, and dividing by multiplying is exact under 2^21. */
static bool fits_floats(const Puzzle *puzzle) {
    const Hand *hand = &puzzle->hand;
    bool is_chain = rules_go_left_to_right(puzzle->rules);
    int64_t product = 1;
    for (int i = 0; i < hand->size; i++)
        product *= hand->cards[i] + (is_chain || hand->cards[i] == 0);
    /*
     * No value exceeds the product by more than 1 for each card. What is divided does not have the
     * divisor among its factors, so it is at most the product over the smallest card.
     */
    return product + MAX_CARDS + puzzle->target < 1 << 24 &&
           product < (int64_t)(hand->cards[0] ? hand->cards[0] : 1) << 21;
}

static Search *float_search(Kernel kernel) {
#ifdef HAVE_AVX2_KERNEL
    if (kernel_is_avx2(kernel))
        return flat_search_avx2;
#endif
    (void)kernel;
    return flat_search_floats;
}

/* 1, plus 1 for each halving of the share of expressions that succeed. */
static uint32_t flat_difficulty(const Puzzle *puzzle, uint64_t solutions) {
    const Hand *hand = &puzzle->hand;
    uint64_t orders = 1;
    uint64_t run = 1;
    for (int i = 1; i < hand->size; i++) {
        run = hand->cards[i] == hand->cards[i - 1] ? run + 1 : 1;
        orders = orders * (uint64_t)(i + 1) / run;
    }
    uint64_t expressions = orders;
    for (int i = 1; i < hand->size; i++)
        expressions *= (uint64_t)rules_operator_count(puzzle->rules);
    int64_t halvings = fixed_log2(expressions) - fixed_log2(solutions);
    return (uint32_t)(100 + (100 * halvings + FIXED_ONE / 2) / FIXED_ONE);
}

bool flat_solve(Kernel kernel, size_t limit, bool first_only, Result *result) {
    const Hand *hand = &result->puzzle.hand;
    FlatSearch search = {.result = result, .limit = limit, .first_only = first_only};
    for (int i = 1; i < hand->size; i++)
        search.repeats |= (unsigned)(hand->cards[i] == hand->cards[i - 1]) << i;
    search.bans_any = hand->cards[0] == 0 || !rules_allow(result->puzzle.rules, OP_DIVIDE);
    (fits_floats(&result->puzzle) ? float_search(kernel) : flat_search_doubles)(&search);
    if (result->count > 0)
        result->difficulty = flat_difficulty(&result->puzzle, result->count);
    return !search.out_of_memory;
}
