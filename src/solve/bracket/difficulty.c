#include "solve/bracket/difficulty.h"

#include "solve/bracket/difficulty_weights.h"
#include "solve/shared/fixed_point.h"

/* The solver wants only the cost, the fitter also the counts: one definition serves both. */
typedef struct {
    int32_t cost;
    int *counts;
} Tally;

static inline void add(Tally *tally, Feature feature, int amount) {
    tally->cost += WEIGHTS[feature] * amount;
    if (tally->counts)
        tally->counts[feature] += amount;
}

static int bit_length(int64_t value) {
    return 64 - __builtin_clzll((uint64_t)value | 1);
}

/* A group is worked out on its own and held in mind: a sum in a product, or the reverse. */
static int group_bits(const Form *part, Operator op) {
    if (form_is_card(part) || form_chains_with(part, op))
        return 0;
    return bit_length(part->value.numerator) + bit_length(part->value.denominator) - 1;
}

static bool has_factor(const Form *form, Fraction factor) {
    return !form_is_card(form) && form->op == OP_MULTIPLY &&
           (fraction_equals(form->left->value, factor) ||
            fraction_equals(form->right->value, factor));
}

/* As in 8+2*8 and 9*12-7*12. */
static bool share_a_factor(const Form *a, const Form *b) {
    if (has_factor(a, b->value) || has_factor(b, a->value))
        return true;
    return !form_is_card(a) && a->op == OP_MULTIPLY &&
           (has_factor(b, a->left->value) || has_factor(b, a->right->value));
}

__attribute__((always_inline)) static inline void tally_step(Tally *tally, const Form *form) {
    Operator op = (Operator)form->op;
    Fraction x = form->left->value;
    Fraction y = form->right->value;
    bool whole = x.denominator == 1 && y.denominator == 1 && form->value.denominator == 1;
    int bits = group_bits(form->left, op) + group_bits(form->right, op);
    add(tally, FEATURE_GROUP_BITS, bits);
    add(tally, FEATURE_FRACTION, !whole);

    if (op == OP_DIVIDE) {
        add(tally, fraction_equals(x, y) ? FEATURE_DIVIDE_BY_ITSELF : FEATURE_DIVIDE, 1);
        return;
    }
    if (op == OP_MULTIPLY) {
        int64_t smaller = x.numerator < y.numerator ? x.numerator : y.numerator;
        add(tally, FEATURE_TIMES_A_MULTIPLE,
            whole && smaller > 0 && (x.numerator + y.numerator) % smaller == 0);
        return;
    }
    if (op == OP_ADD) {
        add(tally, FEATURE_CARRY, whole && x.numerator % 10 + y.numerator % 10 > 10);
    } else {
        add(tally, FEATURE_SUBTRACT_WITH_GROUP, bits > 0);
        add(tally, FEATURE_SUBTRACT_OVER_FIVE, whole && y.numerator > 5);
    }
    add(tally, FEATURE_STEP_OF_ONE, x.numerator == x.denominator || y.numerator == y.denominator);
    add(tally, FEATURE_COMMON_FACTOR, share_a_factor(form->left, form->right));
}

static bool is_odd(const Form *form) {
    return form->value.denominator == 1 && form->value.numerator % 2 == 1;
}

static void tally_ending(Tally *tally, const Form *core) {
    add(tally, FEATURE_ENDS_IN_DIVISION, !form_is_card(core) && core->op == OP_DIVIDE);
    if (!form_is_sum(core))
        return;
    bool odd_term = false;
    for (; form_is_sum(core); core = core->left)
        odd_term |= is_odd(core->right);
    add(tally, FEATURE_ENDS_IN_ODD_SUM, odd_term || is_odd(core));
}

/* Whether `form` has two equal cards or a zero: it is easy to see how those make 0. */
static bool holds_a_pair(const Form *form, int64_t *cards, int *count) {
    if (!form_is_card(form))
        return holds_a_pair(form->left, cards, count) || holds_a_pair(form->right, cards, count);
    for (int i = 0; i < *count; i++)
        if (cards[i] == form->value.numerator)
            return true;
    cards[(*count)++] = form->value.numerator;
    return form->value.numerator == 0;
}

static void tally_spare(Tally *tally, const Form *spare) {
    if (!spare)
        return;
    int64_t cards[MAX_CARDS];
    int count = 0;
    add(tally, FEATURE_SPARE_CARDS, spare->size);
    add(tally, FEATURE_SPARE_NEEDS_WORK, spare->size > 1 && !holds_a_pair(spare, cards, &count));
}

static void tally_hand(Tally *tally, const Hand *hand) {
    bool all_even = true;
    for (int i = 0; i < hand->size; i++) {
        add(tally, FEATURE_DISTINCT_CARDS, i == 0 || hand->cards[i] != hand->cards[i - 1]);
        add(tally, FEATURE_ONES, hand->cards[i] == 1);
        all_even &= hand->cards[i] % 2 == 0;
    }
    add(tally, FEATURE_ALL_EVEN, all_even);
}

int32_t difficulty_step_cost(const Form *form) {
    Tally tally = {STEP_COST, NULL};
    tally_step(&tally, form);
    return tally.cost;
}

int32_t difficulty_solution_cost(const Form *core, const Form *spare) {
    Tally tally = {core->cost, NULL};
    tally_ending(&tally, core);
    tally_spare(&tally, spare);
    return tally.cost;
}

static void tally_all_steps(Tally *tally, const Form *form) {
    if (form_is_card(form))
        return;
    tally_step(tally, form);
    tally_all_steps(tally, form->left);
    tally_all_steps(tally, form->right);
}

void difficulty_features(const Hand *hand, const Form *core, const Form *spare,
                         int counts[FEATURE_COUNT]) {
    Tally tally = {0};
    tally.counts = counts;
    tally_all_steps(&tally, core);
    tally_ending(&tally, core);
    tally_spare(&tally, spare);
    tally_hand(&tally, hand);
}

static int64_t to_fixed(int64_t thousandths) {
    return thousandths * FIXED_ONE / BIT;
}

/* -log2 of the sum of 2^-cost: each further solution is one more chance to find one. */
static int64_t soft_minimum(const Ranked *solutions, size_t count) {
    const int64_t scale = 32 * (int64_t)FIXED_ONE;
    int64_t least = solutions[0].major;
    for (size_t i = 1; i < count; i++)
        least = solutions[i].major < least ? solutions[i].major : least;
    uint64_t chances = 0;
    for (size_t i = 0; i < count; i++)
        chances += fixed_exp2(scale - to_fixed(solutions[i].major - least));
    return to_fixed(least) - (fixed_log2(chances) - scale);
}

uint32_t difficulty_of_hand(const Hand *hand, const Ranked *solutions, size_t count) {
    Tally tally = {-SCORE_PIVOT * BIT, NULL};
    tally_hand(&tally, hand);
    int64_t score = soft_minimum(solutions, count) + to_fixed(tally.cost);
    int64_t exponent = score * SECONDS_SLOPE / BIT + to_fixed(SECONDS_OFFSET);

    const int64_t saturated = 30 * (int64_t)FIXED_ONE;
    exponent = exponent < saturated ? exponent : saturated;
    uint64_t effort = fixed_exp2(exponent + FIXED_BITS * (int64_t)FIXED_ONE);
    uint64_t divisor = effort + (uint64_t)SECONDS_SPAN * FIXED_ONE;
    return 100 * SECONDS_FLOOR + (uint32_t)((effort * 100 * SECONDS_SPAN + divisor / 2) / divisor);
}
