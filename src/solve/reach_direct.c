#include "solve/reach_direct.h"

#include <stdlib.h>

/* Signs do not matter, so two values join in five ways: `+ - * /`, and `/` turned round. */
enum { WAYS = 5 };

typedef struct {
    Rules rules;
    int ways;
    int64_t high;
    uint64_t *bits;
} Marking;

/* The parts are under 2^53, so a whole quotient is exact as a double. */
static inline void mark(const Marking *marking, Fraction value) {
    if (value.numerator > marking->high * value.denominator ||
        value.numerator < value.denominator || value.denominator == 0)
        return;
    int64_t whole = (int64_t)((double)value.numerator / (double)value.denominator);
    if (whole * value.denominator == value.numerator)
        marking->bits[whole / 64] |= (uint64_t)1 << whole % 64;
}

static inline void join_all(Fraction a, Fraction b, Fraction joined[WAYS]) {
    for (Operator op = OP_ADD; op <= OP_DIVIDE; op++)
        joined[op] = fraction_apply_unreduced(a, op, b);
    joined[OP_SUBTRACT].numerator = llabs(joined[OP_SUBTRACT].numerator);
    joined[WAYS - 1] = fraction_apply_unreduced(b, OP_DIVIDE, a);
}

static inline void mark_pair(const Marking *marking, Fraction a, Fraction b) {
    Fraction joined[WAYS];
    join_all(a, b, joined);
#pragma GCC unroll 5
    for (int way = 0; way < WAYS; way++)
        if (way < marking->ways)
            mark(marking, joined[way]);
}

/* Steps are taken in the order of their later number, as in moves.c. */
static void mark_all(const Marking *marking, const Fraction *values, int count, int from) {
    Fraction rest[MAX_DIRECT_SIZE], joined[WAYS];
    for (int later = from > 1 ? from : 1; later < count; later++)
        for (int earlier = 0; earlier < later; earlier++) {
            if (count == 2 || rules_let_cards_go_unused(marking->rules))
                mark_pair(marking, values[earlier], values[later]);
            for (int i = 0, kept = 0; i < count; i++) {
                rest[kept] = values[i];
                kept += i != earlier && i != later;
            }
            join_all(values[earlier], values[later], joined);
            for (int way = 0; count > 2 && way < marking->ways; way++) {
                Fraction value = rest[count - 2] = joined[way];
                if (way >= OP_DIVIDE &&
                    (value.denominator == 0 || (!rules_allow_fractions(marking->rules) &&
                                                value.numerator % value.denominator != 0)))
                    continue;
                if (count == 3)
                    mark_pair(marking, rest[0], value);
                else
                    mark_all(marking, rest, count - 1, later - 1);
            }
        }
}

void reach_directly(const Hand *hand, Rules rules, int32_t high, uint64_t *bits) {
    Marking marking = {rules, rules_allow(rules, OP_DIVIDE) ? WAYS : rules_operator_count(rules),
                       high, bits};
    Fraction values[MAX_DIRECT_SIZE];
    memset(bits, 0, TARGET_WORDS(high) * sizeof *bits);
    for (int i = 0; i < hand->size; i++) {
        values[i] = fraction_of(hand->cards[i]);
        if (rules_let_cards_go_unused(rules))
            mark(&marking, values[i]);
    }
    mark_all(&marking, values, hand->size, 1);
}
