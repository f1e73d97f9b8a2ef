#include "solve/flat/nearest.h"

#include <stdlib.h>

typedef struct {
    const Puzzle *puzzle;
    int operators;
    bool is_chain;
    int64_t low, high; /* what would be nearer than the best so far */
    int32_t best;
    int64_t growth[1 << MAX_CARDS]; /* by unused cards: the most that they can multiply a term by */
} Nearest;

static inline void offer(Nearest *nearest, int64_t value) {
    if (value < nearest->low || value > nearest->high)
        return;
    int64_t target = nearest->puzzle->target, distance = llabs(value - target);
    int64_t low = target - distance + (value <= target), high = target + distance - 1;
    nearest->best = (int32_t)value;
    nearest->low = low > nearest->low ? low : nearest->low;
    nearest->high = high < nearest->high ? high : nearest->high;
}

static void read_on(Nearest *nearest, unsigned unused, int64_t closed, int64_t term);

static inline void go_on(Nearest *nearest, unsigned unused, int64_t closed, int64_t term) {
    if (unused)
        read_on(nearest, unused, closed, term);
    else
        offer(nearest, closed + term);
}

/* The string so far is `closed + term`, as kernel.h explains. */
static void read_on(Nearest *nearest, unsigned unused, int64_t closed, int64_t term) {
    const uint16_t *cards = nearest->puzzle->hand.cards;
    int64_t reach = (llabs(term) + 1) * nearest->growth[unused];
    if (closed + reach < nearest->low || closed - reach > nearest->high)
        return;
    int64_t sum = nearest->is_chain ? 0 : closed + term, open = nearest->is_chain ? term : 0;
    for (unsigned left = unused; left && nearest->low <= nearest->high; left &= left - 1) {
        int at = __builtin_ctz(left);
        int64_t card = cards[at];
        unsigned rest = unused ^ 1U << at;
        if (at > 0 && unused >> (at - 1) & 1 && cards[at - 1] == card)
            continue;
        go_on(nearest, rest, sum, open + card);
        go_on(nearest, rest, sum, open - card);
        if (nearest->operators > OP_MULTIPLY)
            go_on(nearest, rest, closed, term * card);
        if (nearest->operators > OP_DIVIDE && card > 0)
            go_on(nearest, rest, closed, term / card);
    }
}

int32_t flat_nearest(const Puzzle *puzzle, Span span) {
    const Hand *hand = &puzzle->hand;
    Nearest nearest = {puzzle,
                       rules_operator_count(puzzle->rules),
                       rules_go_left_to_right(puzzle->rules),
                       span.low,
                       span.high,
                       0,
                       {1}};
    for (unsigned unused = 1; unused < 1U << hand->size; unused++)
        nearest.growth[unused] =
            nearest.growth[unused & (unused - 1)] * (hand->cards[__builtin_ctz(unused)] + 1);
    for (int first = 0; first < hand->size; first++)
        if (first == 0 || hand->cards[first] != hand->cards[first - 1])
            read_on(&nearest, ((1U << hand->size) - 1) ^ 1U << first, 0, hand->cards[first]);
    return nearest.best;
}
