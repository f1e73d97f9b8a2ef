/*
 * The arithmetic of a flat kernel in the compilers' vector extensions, for any processor. The file
 * that includes it gives `Lane`; `Lanes` and `Bits`, with LANE_COUNT lanes; and `divisor_for` and
 * `divide`.
 */
#define KERNEL_ATTRIBUTES

#include "solve/shared/lanes.h"

/* One state at a time: the lanes are + - * /. */
KERNEL_HELPER void extend(bool chain, const Lane *needs, const Lane *terms, size_t count, Lane card,
                          Lane *next_needs, Lane *next_terms) {
    const Lane kept = chain ? 1 : 0;
    const Lane closes[4] = {1 - kept, 1 - kept, 0, 0};
    const Lane factors[4] = {kept, kept, card, 1};
    const Lane divisors[4] = {1, 1, 1, divisor_for(card)};
    const Lane added[4] = {card, -card, 0, 0};
    for (size_t i = 0; i < count; i++) {
        for (size_t op = 0; op < 4; op += LANE_COUNT) {
            store(next_needs + 4 * i + op, needs[i] - terms[i] * load(closes + op));
            store(next_terms + 4 * i + op,
                  divide(terms[i] * load(factors + op), load(divisors + op)) + load(added + op));
        }
    }
}

/* In each lane, the four bits for the expressions whose last operator but one is `op`. */
KERNEL_HELPER Bits last_step(Lanes need, Lanes term, Lane card, Lanes divisor, Operator op) {
    const Bits first = ((Bits){0} + 1) << 4 * op;
    return ((Bits)(term + card == need) & first << OP_ADD) |
           ((Bits)(term - card == need) & first << OP_SUBTRACT) |
           ((Bits)(term * card == need) & first << OP_MULTIPLY) |
           ((Bits)(divide(term, divisor) == need) & first << OP_DIVIDE);
}

/* Under flat, after + or - the term is the same in all lanes, so that work is done once. */
KERNEL_HELPER void finish(bool chain, const Lane *needs, const Lane *terms, size_t count, Lane card,
                          Lane last_card, uint64_t *hits) {
    const Lanes zeros = {0};
    const Lanes divisor = zeros + divisor_for(card);
    const Lanes last_divisor = zeros + divisor_for(last_card);
    for (size_t four = 0; four < count; four += 4) {
        uint64_t word = 0;
        for (size_t i = 0; i < 4; i += LANE_COUNT) {
            Lanes need = load(needs + four + i);
            Lanes term = load(terms + four + i);
            Lanes sum_need = chain ? need : need - term;
            Lanes sum = chain ? term : zeros;
            Bits bits = last_step(sum_need, sum + card, last_card, last_divisor, OP_ADD) |
                        last_step(sum_need, sum - card, last_card, last_divisor, OP_SUBTRACT) |
                        last_step(need, term * card, last_card, last_divisor, OP_MULTIPLY) |
                        last_step(need, divide(term, divisor), last_card, last_divisor, OP_DIVIDE);
#pragma GCC unroll 4
            for (size_t lane = 0; lane < LANE_COUNT; lane++)
                word |= (uint64_t)bits[lane] << 16 * (i + lane);
        }
        *hits++ = word;
    }
}

#include "generated/flat_loops.inc"
