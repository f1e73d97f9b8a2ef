/* Hands every value that two sub-hands make together to a function, which is compiled in. */
#ifndef SOLVE_VALUES_JOIN_H
#define SOLVE_VALUES_JOIN_H

#include "solve/values.h"

#define JOIN_HELPER static inline __attribute__((always_inline))

/* In lowest terms. */
typedef void TakeValue(void *context, uint64_t numerator, uint64_t denominator);

JOIN_HELPER uint64_t distance(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

JOIN_HELPER uint64_t common_factor(uint64_t a, uint64_t b) {
    if (a == 1 || b == 1)
        return 1;
    if (a == 0 || b == 0)
        return a | b;
    int twos = __builtin_ctzll(a | b);
    a >>= __builtin_ctzll(a);
    for (b >>= __builtin_ctzll(b); a != b && a != 1 && b != 1;) {
        uint64_t gap = distance(a, b);
        a = a < b ? a : b;
        b = gap >> __builtin_ctzll(gap);
    }
    return (a < b ? a : b) << twos;
}

JOIN_HELPER void join_wholes(const Group *small, const Group *large, Rules rules, TakeValue *take,
                             void *context) {
    bool multiplies = rules_allow_brackets(rules) && rules_allow(rules, OP_MULTIPLY);
    bool divides = rules_allow_brackets(rules) && rules_allow(rules, OP_DIVIDE);
    const uint64_t *end = large->numerators + large->count;
    for (size_t i = 0; i < small->count; i++) {
        uint64_t a = small->numerators[i];
        for (const uint64_t *b = large->numerators; b < end; b++) {
            take(context, a + *b, 1);
            take(context, distance(a, *b), 1);
            if (multiplies)
                take(context, a * *b, 1);
        }
        if (!divides || a == 0)
            continue;
        Divisor divisor = divisor_of(a);
        for (const uint64_t *b = large->numerators; b < end; b++) {
            /* Where it does not divide, the sum comes again, which spares a branch. */
            uint64_t quotient =
                *b<a && * b> 0 ? (a % *b ? UINT64_MAX : a / *b) : divide_exactly(*b, divisor);
            take(context, quotient <= (a | *b) ? quotient : a + *b, 1);
        }
    }
}

JOIN_HELPER void take_reduced(uint64_t above, uint64_t below, uint64_t common, TakeValue *take,
                              void *context) {
    if (common == 1)
        take(context, above, below);
    else
        take(context, above / common, above ? below / common : 1);
}

/* p/q with each n/d of a group. Only factors that two of those share can cancel. */
JOIN_HELPER void join_fraction(uint64_t p, uint64_t q, const Group *group, TakeValue *take,
                               void *context) {
    const uint64_t d = group->denominator.value;
    const uint64_t shared = common_factor(q, d), across = common_factor(p, d);
    const uint64_t q_own = q / shared, d_own = d / shared, p_left = p / across, d_left = d / across;
    for (size_t i = 0; i < group->count; i++) {
        uint64_t n = group->numerators[i];
        uint64_t sum = p * d_own + n * q_own, gap = distance(p * d_own, n * q_own);
        take_reduced(sum, q * d_own, common_factor(sum, shared), take, context);
        take_reduced(gap, q * d_own, common_factor(gap, shared), take, context);
        take_reduced(p_left * n, q * d_left, common_factor(n, q), take, context);
        if (p == 0 || n == 0)
            continue;
        uint64_t common = common_factor(p, n);
        uint64_t above = (common == 1 ? p : p / common) * d_own,
                 below = (common == 1 ? n : n / common) * q_own;
        take(context, above, below);
        take(context, below, above);
    }
}

JOIN_HELPER void join_values(const ValuesCut *cut, Rules rules, TakeValue *take, void *context) {
    Groups small = cut->small->values, large = cut->large->values;
    if (!rules_allow_fractions(rules)) {
        join_wholes(small.groups, large.groups, rules, take, context);
        return;
    }
    for (const Group *a = small.groups; a < small.groups + small.count; a++)
        for (size_t i = 0; i < a->count; i++)
            for (const Group *b = large.groups; b < large.groups + large.count; b++)
                join_fraction(a->numerators[i], a->denominator.value, b, take, context);
}

#endif
