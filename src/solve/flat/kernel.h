/*
 * What the kernels of the flat solver share.
 *
 * Read an expression from the left. All that matters about the part already read is a state of two
 * numbers: the `term` that is still open, which the next card may multiply or divide, and the
 * `need`, which is the target less the terms that are closed. For the target 24, `6+10` leaves the
 * term 10 and the need 18. The next card turns each state into four, one for each operator, and an
 * expression is a hit if it ends with its term equal to its need. Under chain no term is ever
 * closed.
 *
 * The states after some cards lie side by side in an array, so that vector instructions work on
 * several at once, and all orders that start with those cards share them.
 *
 * gen/emit_flat.c writes the loops over card orders for each rule and hand size. A kernel is a
 * file that includes those loops, after giving them a `Lane` type, KERNEL_ATTRIBUTES, and two
 * functions:
 *
 *   extend(chain, needs, terms, count, card, next_needs, next_terms)
 *       makes the 4 * count states that follow
 *   finish(chain, needs, terms, count, card, last_card, hits)
 *       plays the last two cards, and sets one bit of `hits` for each of the 16 * count
 *       expressions that makes the target
 *
 * Both may work on states up to the next multiple of eight. They try every operator, and divide by
 * 1 in place of 0: the loops then strike out the hits that are not allowed. Lanes are floats or
 * doubles, but only ever hold whole numbers that they represent exactly.
 */
#ifndef SOLVE_FLAT_KERNEL_H
#define SOLVE_FLAT_KERNEL_H

#include "core/result.h"
#include "solve/shared/kernel.h"

typedef struct {
    Result *result;
    size_t limit;
    unsigned repeats; /* bit i: card i equals card i - 1 */
    bool bans_any;    /* there is a zero, or an operator that the rules do not allow */
    bool first_only;
    bool out_of_memory;
} FlatSearch;

void flat_search_floats(FlatSearch *search);
void flat_search_doubles(FlatSearch *search);
void flat_search_avx2(FlatSearch *search);

/*
 * A shade over 1 / card, to divide by multiplying. The product exceeds the true quotient by less
 * than one part in 2^21, so it never reaches the next whole number, and truncating it is exact.
 */
KERNEL_HELPER float float_reciprocal(float card) {
    return (float)((1 + 0x1p-22) / (card > 0 ? card : 1));
}

/* The cards that may come next: of equal ones only the first, so each order comes once. */
KERNEL_HELPER unsigned next_cards(const FlatSearch *search, unsigned unused) {
    return unused & ~(search->repeats & unused << 1);
}

/* The operators that may not come before this card are those from this one on. */
KERNEL_HELPER unsigned first_banned(const FlatSearch *search, unsigned card) {
    unsigned allowed = (unsigned)rules_operator_count(search->result->puzzle.rules);
    return card == 0 && allowed > OP_DIVIDE ? OP_DIVIDE : allowed;
}

/* Most words with hits have only a few, so write this many at a time, needed or not. */
enum { BLIND_WRITES = 4 };

KERNEL_HELPER Solution *list_hits_word(uint64_t bits, Solution first, Solution *out) {
    const uint64_t never_empty = (uint64_t)1 << 63;
    Solution *end = out + __builtin_popcountll(bits);
    do {
#pragma GCC unroll 4
        for (int i = 0; i < BLIND_WRITES; i++, bits &= bits - 1)
            *out++ = first + solution_make((Shape)__builtin_ctzll(bits | never_empty), 0);
    } while (bits);
    return end;
}

/* Which words have hits cannot be predicted, so they are first lined up without a branch. */
KERNEL_HELPER void list_hits(const uint64_t *hits, size_t words, uint32_t order, Solution *out) {
    uint8_t with_hits[1 << 2 * (MAX_CARDS - 1) >> 6];
    memset(with_hits, 0, words);
    size_t count = 0;
#pragma GCC unroll 16
    for (size_t word = 0; word < words; word++) {
        with_hits[count] = (uint8_t)word;
        count += hits[word] != 0;
    }
    for (size_t i = 0; i < count; i++)
        out =
            list_hits_word(hits[with_hits[i]], solution_make((Shape)with_hits[i] * 64, order), out);
}

/* Takes in the hits of one card order. False when the search is over. */
KERNEL_HELPER bool record_hits(FlatSearch *search, const uint64_t *hits, size_t words,
                               uint32_t order) {
    Result *result = search->result;
    size_t found = 0;
#pragma GCC unroll 16
    for (size_t word = 0; word < words; word++)
        found += (size_t)__builtin_popcountll(hits[word]);
    result->count += found;

    if (result->listed < search->limit) {
        size_t listed = result->listed + found;
        if (!result_reserve(result, listed + BLIND_WRITES)) {
            search->out_of_memory = true;
            return false;
        }
        list_hits(hits, words, order, result->solutions + result->listed);
        result->listed = listed < search->limit ? listed : search->limit;
    }
    return !search->first_only || found == 0;
}

#endif
