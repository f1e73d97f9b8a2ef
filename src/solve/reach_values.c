#include "solve/reach_values.h"

#include <stdlib.h>

#define JOIN_HELPER static inline __attribute__((always_inline))

/*
 * Takes one value, in lowest terms. The joining is compiled once for each such function, since a
 * call for each value would cost more than the arithmetic.
 */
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

static size_t count_values(const Values *values) {
    const Group *last = &values->values.groups[values->values.count - 1];
    return (size_t)(last->numerators + last->count - values->values.groups->numerators);
}

/* With room to sort them. */
static bool reserve_keys(ValuesDraft *draft, size_t more) {
    return RESERVE(draft->keys, draft->key_capacity, 2 * (draft->key_count + more) + 1);
}

static inline void take_key(void *context, uint64_t numerator, uint64_t denominator) {
    ValuesDraft *draft = context;
    draft->keys[draft->key_count++] = (SortKey){(int64_t)denominator, numerator};
}

static void sort_distinct(ValuesDraft *draft) {
    const SortKey *sorted = sort_keys(draft->keys, draft->key_count);
    size_t kept = 0;
    for (size_t i = 0; i < draft->key_count; i++) {
        SortKey key = sorted[i];
        bool is_new = kept == 0 || sort_key_is_less(&draft->keys[kept - 1], &key);
        draft->keys[kept] = key;
        kept += is_new;
    }
    draft->key_count = kept;
}

static bool open_group(ValuesDraft *draft, uint64_t denominator) {
    if (!RESERVE(draft->groups, draft->group_capacity, draft->group_count + 1))
        return false;
    draft->groups[draft->group_count++] = (Group){.denominator = divisor_of(denominator)};
    return true;
}

/* The keys are sorted. The group of denominator 1 is always there. */
static bool add_groups(ValuesDraft *draft) {
    if (!open_group(draft, 1) ||
        !RESERVE(draft->numbers, draft->number_capacity, draft->number_count + draft->key_count))
        return false;
    for (const SortKey *key = draft->keys; key < draft->keys + draft->key_count; key++) {
        if ((uint64_t)key->major != draft->groups[draft->group_count - 1].denominator.value &&
            !open_group(draft, (uint64_t)key->major))
            return false;
        draft->numbers[draft->number_count++] = key->minor;
        draft->groups[draft->group_count - 1].count++;
    }
    return true;
}

static bool divides_by_values(Rules rules) {
    return rules_allow_brackets(rules) && rules_allow(rules, OP_DIVIDE);
}

static bool add_reciprocals(ValuesDraft *draft) {
    size_t kept = 0;
    for (size_t i = 0; divides_by_values(draft->rules) && i < draft->key_count; i++)
        if (draft->keys[i].minor > 0)
            draft->keys[kept++] =
                (SortKey){(int64_t)draft->keys[i].minor, (uint64_t)draft->keys[i].major};
    draft->key_count = kept;
    if (rules_allow_fractions(draft->rules))
        sort_distinct(draft);
    return add_groups(draft);
}

/* All that the cuts make: joined, or with a card left out, or as one term. */
JOIN_HELPER void take_all(const ValuesDraft *draft, const ValuesCut *cuts, size_t cut_count,
                          TakeValue *take, void *context) {
    if (rules_go_left_to_right(draft->rules))
        return;
    for (const ValuesCut *cut = cuts; cut < cuts + cut_count; cut++) {
        join_values(cut, draft->rules, take, context);
        if (!rules_let_cards_go_unused(draft->rules) || cut->card < 0)
            continue;
        Groups rest = cut->large->values;
        take(context, (uint64_t)cut->card, 1);
        for (const Group *group = rest.groups; group < rest.groups + rest.count; group++)
            for (size_t i = 0; i < group->count; i++)
                take(context, group->numerators[i], group->denominator.value);
    }
    for (size_t i = 0; i < draft->term_count; i++)
        take(context, draft->numbers[i], 1);
}

static bool draft_terms(ValuesDraft *draft, int card, const ValuesCut *cuts, size_t cut_count) {
    if (cut_count == 0)
        take_key(draft, (uint64_t)card, 1);
    for (const ValuesCut *cut = cuts; cut < cuts + cut_count; cut++) {
        if (!reserve_keys(draft, OPERATOR_COUNT * cut->large->term_count))
            return false;
        for (size_t i = 0; cut->card >= 0 && i < cut->large->term_count; i++) {
            int64_t next[OPERATOR_COUNT];
            for (size_t count = extend_term(cut->large->terms[i], cut->card, draft->rules, next);
                 count > 0;)
                take_key(draft, (uint64_t)next[--count], 1);
        }
    }
    sort_distinct(draft);
    if (!RESERVE(draft->numbers, draft->number_capacity, draft->key_count))
        return false;
    for (; draft->term_count < draft->key_count; draft->term_count++)
        draft->numbers[draft->number_count++] = draft->keys[draft->term_count].minor;
    draft->key_count = 0;
    return true;
}

static bool draft_all_values(ValuesDraft *draft, int card, const ValuesCut *cuts,
                             size_t cut_count) {
    size_t most = 1 + draft->term_count;
    for (size_t i = 0; i < cut_count; i++)
        most += 1 + 6 * count_values(cuts[i].small) * count_values(cuts[i].large);
    if (!reserve_keys(draft, most))
        return false;
    if (cut_count == 0)
        take_key(draft, (uint64_t)card, 1);
    take_all(draft, cuts, cut_count, take_key, draft);
    sort_distinct(draft);
    if (!add_groups(draft))
        return false;
    draft->value_groups = draft->group_count;
    return add_reciprocals(draft);
}

/*
 * The pruned values as bits, which needs no sorting. The whole numbers come first; then a row of
 * numerators for each denominator that a card could cancel; then the same for the reciprocals.
 */
typedef struct {
    uint64_t *wholes, *fractions, *reciprocals;
    uint64_t highest_whole, highest_target, highest_card;
    size_t row_words;
} Grid;

JOIN_HELPER void set_bit(uint64_t *bits, uint64_t at) {
    bits[at / 64] |= (uint64_t)1 << at % 64;
}

/* What is out of range lands on a bit just past the end, which spares a branch. */
JOIN_HELPER void take_whole_bit(void *context, uint64_t numerator, uint64_t denominator) {
    const Grid *grid = context;
    (void)denominator;
    set_bit(grid->wholes, numerator <= grid->highest_whole ? numerator : grid->highest_whole + 1);
}

JOIN_HELPER void take_bit(void *context, uint64_t numerator, uint64_t denominator) {
    const Grid *grid = context;
    if (denominator == 1) {
        take_whole_bit(context, numerator, 1);
        return;
    }
    if (denominator <= grid->highest_card && numerator <= grid->highest_target)
        set_bit(grid->fractions + denominator * grid->row_words, numerator);
    if (numerator <= grid->highest_card && denominator <= grid->highest_target)
        set_bit(grid->reciprocals + numerator * grid->row_words, denominator);
}

/* Clears the bits as it goes. */
static bool add_row(ValuesDraft *draft, uint64_t denominator, uint64_t *bits, size_t words) {
    size_t first = draft->number_count;
    for (size_t word = 0; word < words; word++) {
        if (!bits[word])
            continue;
        if (!RESERVE(draft->numbers, draft->number_capacity, draft->number_count + 64))
            return false;
        uint64_t *out = draft->numbers + draft->number_count;
        for (uint64_t rest = bits[word]; rest; rest &= rest - 1)
            *out++ = 64 * word + (size_t)__builtin_ctzll(rest);
        draft->number_count = (size_t)(out - draft->numbers);
        bits[word] = 0;
    }
    if (draft->number_count == first && denominator > 1)
        return true;
    if (!open_group(draft, denominator))
        return false;
    draft->groups[draft->group_count - 1].count = draft->number_count - first;
    return true;
}

static bool lay_out_grid(ValuesDraft *draft, Grid *grid) {
    uint64_t target = draft->pruning.highest_target, card = draft->pruning.highest_card;
    *grid = (Grid){.highest_whole = divides_by_values(draft->rules) ? target * card : target + card,
                   .highest_target = target,
                   .highest_card = card,
                   .row_words = rules_allow_fractions(draft->rules) ? (size_t)target / 64 + 1 : 1};
    size_t whole_words = (size_t)(grid->highest_whole + 1) / 64 + 1;
    size_t rows_words = ((size_t)card + 1) * grid->row_words;
    if (whole_words + 2 * rows_words > draft->bit_capacity) {
        free(draft->bits);
        draft->bits = calloc(whole_words + 2 * rows_words, sizeof *draft->bits);
        draft->bit_capacity = draft->bits ? whole_words + 2 * rows_words : 0;
    }
    if (!draft->bits)
        return false;
    grid->wholes = draft->bits;
    grid->fractions = grid->wholes + whole_words;
    grid->reciprocals = grid->fractions + rows_words;
    return true;
}

static bool draft_pruned_values(ValuesDraft *draft, const ValuesCut *cuts, size_t cut_count) {
    Grid grid;
    if (!lay_out_grid(draft, &grid))
        return false;
    if (rules_allow_fractions(draft->rules))
        take_all(draft, cuts, cut_count, take_bit, &grid);
    else
        take_all(draft, cuts, cut_count, take_whole_bit, &grid);
    grid.wholes[(grid.highest_whole + 1) / 64] &= ~((uint64_t)1 << (grid.highest_whole + 1) % 64);
    for (uint64_t whole = 1; divides_by_values(draft->rules) && whole <= grid.highest_card; whole++)
        grid.reciprocals[whole * grid.row_words] |= (grid.wholes[whole / 64] >> whole % 64 & 1)
                                                    << 1;

    bool added = add_row(draft, 1, grid.wholes, (size_t)(grid.fractions - grid.wholes));
    for (uint64_t row = 2; added && row <= grid.highest_card; row++)
        added = add_row(draft, row, grid.fractions + row * grid.row_words, grid.row_words);
    draft->value_groups = draft->group_count;
    for (uint64_t row = 1; added && row <= grid.highest_card; row++)
        added = add_row(draft, row, grid.reciprocals + row * grid.row_words, grid.row_words);
    if (!added)
        memset(draft->bits, 0, draft->bit_capacity * sizeof *draft->bits);
    return added;
}

bool values_draft(ValuesDraft *draft, int card, const ValuesCut *cuts, size_t cut_count) {
    draft->key_count = draft->number_count = draft->group_count = draft->term_count = 0;
    if (!reserve_keys(draft, 1) || !RESERVE(draft->numbers, draft->number_capacity, 1) ||
        (!rules_allow_brackets(draft->rules) && !draft_terms(draft, card, cuts, cut_count)))
        return false;
    return draft->pruning.highest_target ? draft_pruned_values(draft, cuts, cut_count)
                                         : draft_all_values(draft, card, cuts, cut_count);
}

const void *values_build(const void *values_draft, Arena *arena) {
    const ValuesDraft *draft = values_draft;
    Values *values = arena_take_zeroed(arena, sizeof *values);
    Group *groups = arena_take(arena, draft->group_count * sizeof *groups);
    uint64_t *numbers = arena_take(arena, draft->number_count * sizeof *numbers);
    if (!values || !groups || !numbers)
        return NULL;
    memcpy(numbers, draft->numbers, draft->number_count * sizeof *numbers);
    values->terms = (const int64_t *)numbers;
    values->term_count = draft->term_count;
    numbers += draft->term_count;
    for (size_t i = 0; i < draft->group_count; numbers += groups[i++].count)
        groups[i] = (Group){draft->groups[i].denominator, numbers, draft->groups[i].count};
    values->values = (Groups){groups, draft->value_groups};
    values->reciprocals =
        (Groups){groups + draft->value_groups, draft->group_count - draft->value_groups};
    const uint64_t *wholes = draft->numbers + draft->term_count;
    for (size_t i = 0; i < draft->groups->count && wholes[i] < LOW_LIMIT; i++)
        set_bit(values->low, wholes[i]);
    return values;
}

void values_draft_free(ValuesDraft *draft) {
    free(draft->keys);
    free(draft->bits);
    free(draft->numbers);
    free(draft->groups);
}

size_t values_draft_bytes(const ValuesDraft *draft) {
    return draft->key_capacity * sizeof(SortKey) + draft->group_capacity * sizeof(Group) +
           (draft->bit_capacity + draft->number_capacity) * sizeof(uint64_t);
}
