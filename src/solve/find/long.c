#include "solve/find/long.h"

#include "base/hash.h"

#include <assert.h>
#include <stdlib.h>

/* A step that is taken last: the rest of the hand on one side, and this node on the other. */
typedef struct {
    Way way;
    NodeIndex known;
} Peel;

typedef struct {
    Rules rules;
    Dice dice;
    Formula formula;
    NodeIndex pool[MAX_NUMBERS]; /* the numbers in hand, which are all whole and not negative */
    size_t count;
    int64_t need;
    Peel peels[MAX_NUMBERS];
    size_t peel_count;
} Attempt;

static size_t roll(Attempt *attempt, size_t sides) {
    return (size_t)dice_roll(&attempt->dice, sides);
}

static int64_t value_at(const Attempt *attempt, size_t place) {
    return attempt->formula.nodes[attempt->pool[place]].value.numerator;
}

static void take_out(Attempt *attempt, size_t place) {
    memmove(attempt->pool + place, attempt->pool + place + 1,
            (--attempt->count - place) * sizeof *attempt->pool);
}

static int bit_length(int64_t number) {
    return number ? 64 - __builtin_clzll((uint64_t)llabs(number)) : 0;
}

/* The place of the other number that is nearest to the one at `place`. */
static size_t nearest_to(const Attempt *attempt, size_t place) {
    size_t best = place == 0;
    for (size_t i = 0; i < attempt->count; i++)
        if (i != place && llabs(value_at(attempt, i) - value_at(attempt, place)) <
                              llabs(value_at(attempt, best) - value_at(attempt, place)))
            best = i;
    return best;
}

/*
 * Of a few random steps, takes one whose result is nearest to so many bits long. Numbers that are
 * far too long only get shorter by the difference of two that are close.
 */
static void join_two(Attempt *attempt, int bits) {
    enum { SAMPLES = 3 };
    assert(attempt->count >= 2);
    bool keeps_order = rules_keep_order(attempt->rules);
    size_t best_left = 0, best_right = 1;
    Operator best_op = OP_ADD;
    int least_miss = INT32_MAX;
    for (int sample = 0; sample < SAMPLES; sample++) {
        size_t left = roll(attempt, attempt->count - keeps_order);
        size_t right = keeps_order ? left + 1
                       : bit_length(value_at(attempt, left)) > bits + 4
                           ? nearest_to(attempt, left)
                           : (left + 1 + roll(attempt, attempt->count - 1)) % attempt->count;
        if (!keeps_order && value_at(attempt, left) < value_at(attempt, right)) {
            size_t larger = right;
            right = left;
            left = larger;
        }
        int longest = bit_length(value_at(attempt, left) | value_at(attempt, right));
        for (Operator op = OP_ADD; (int)op < rules_operator_count(attempt->rules); op++) {
            Fraction value;
            if (operate_on(fraction_of(value_at(attempt, left)), op,
                           fraction_of(value_at(attempt, right)), rules_simplest(attempt->rules),
                           &value) != WORKED_OUT ||
                value.numerator > STEP_LIMIT / MAX_NUMBERS)
                continue;
            int miss = 2 * abs(bit_length(value.numerator) - bits) - abs(longest - bits) +
                       (int)roll(attempt, 3);
            if (miss < least_miss) {
                least_miss = miss;
                best_left = left, best_right = right, best_op = op;
            }
        }
    }
    attempt->pool[best_left] = formula_add_step(&attempt->formula, attempt->pool[best_left],
                                                best_op, attempt->pool[best_right]);
    take_out(attempt, best_right);
}

static void shrink_to(Attempt *attempt, size_t count, bool leaves_out) {
    while (attempt->count > count) {
        int bits = 2 + bit_length(attempt->need) / 4 + (int)roll(attempt, 4);
        if (leaves_out)
            take_out(attempt, roll(attempt, attempt->count));
        else
            join_two(attempt, bits);
    }
}

/* Where order matters, only the first and the last number can be taken off. */
static bool can_peel(const Attempt *attempt, size_t place, size_t gone) {
    size_t first = gone == 0, last = attempt->count - 1 - (gone + 1 == attempt->count);
    return place != gone && (!rules_keep_order(attempt->rules) || place == first || place == last);
}

static void peel(Attempt *attempt, size_t place, Operator op) {
    int64_t value = value_at(attempt, place);
    attempt->need = op == OP_MULTIPLY ? attempt->need / value
                    : op == OP_ADD    ? attempt->need - value
                                      : attempt->need + value;
    bool is_left = rules_keep_order(attempt->rules) && place == 0;
    attempt->peels[attempt->peel_count++] = (Peel){{op, is_left}, attempt->pool[place]};
    take_out(attempt, place);
}

/* One of the larger numbers, but for that at `gone`, that divide `need`; else `count`. */
static size_t find_factor(Attempt *attempt, int64_t need, size_t gone) {
    size_t best = attempt->count;
    for (size_t i = 0; rules_allow(attempt->rules, OP_MULTIPLY) && i < attempt->count; i++)
        if (value_at(attempt, i) > (best < attempt->count ? value_at(attempt, best) : 1) &&
            need % value_at(attempt, i) == 0 && can_peel(attempt, i, gone))
            best = i;
    return best;
}

/* Writes the need as rest * a, rest * a + b or rest * a - b; or failing those, as rest + b. */
static void peel_some(Attempt *attempt) {
    enum { SAMPLES = 12 };
    const size_t none = attempt->count;
    size_t factor = find_factor(attempt, attempt->need, none + 1), term = none;
    Operator sign = OP_ADD;
    int64_t worth = factor == none ? 1 : value_at(attempt, factor) * 4;
    for (int sample = 0; sample < SAMPLES; sample++) {
        size_t place =
            rules_keep_order(attempt->rules) ? roll(attempt, 2) * (none - 1) : roll(attempt, none);
        Operator op = roll(attempt, 2) && place > 0 ? OP_SUBTRACT : OP_ADD;
        int64_t rest = attempt->need + (op == OP_ADD ? -1 : 1) * value_at(attempt, place);
        size_t other = (rest < 0) == (attempt->need < 0) ? find_factor(attempt, rest, place) : none;
        if (other != none && value_at(attempt, other) > worth) {
            worth = value_at(attempt, other);
            factor = other, term = place, sign = op;
        } else if (factor == none && llabs(rest) < llabs(attempt->need) &&
                   (rest < 0) == (attempt->need < 0)) {
            term = place, sign = op;
        }
    }
    if (term != none)
        peel(attempt, term, sign);
    if (factor != none)
        peel(attempt, factor - (term < factor), OP_MULTIPLY);
    if (term == none && factor == none)
        join_two(attempt, bit_length(attempt->need) / 2);
}

/* Copies a node of the search's formula, with each of its numbers as it was made from the hand. */
static NodeIndex graft(Attempt *attempt, const Formula *found, NodeIndex at) {
    const Node *node = &found->nodes[at];
    if (node->op == IS_NUMBER) {
        size_t place = 0;
        assert(attempt->count > 0);
        while (place + 1 < attempt->count && value_at(attempt, place) != node->value.numerator)
            place++;
        NodeIndex made = attempt->pool[place];
        take_out(attempt, place);
        return attempt->formula.root = made;
    }
    NodeIndex left = graft(attempt, found, node->left);
    NodeIndex right =
        operator_is_unary((Operator)node->op) ? left : graft(attempt, found, node->right);
    return formula_add_step(&attempt->formula, left, (Operator)node->op, right);
}

static void put_together(Attempt *attempt, Formula *hit) {
    Formula *formula = &attempt->formula;
    graft(attempt, hit, hit->root);
    while (attempt->peel_count > 0) {
        const Peel *last = &attempt->peels[--attempt->peel_count];
        NodeIndex sides[] = {formula->root, formula->root};
        sides[!last->way.known_is_left] = last->known;
        formula_add_step(formula, sides[0], last->way.op, sides[1]);
    }
    *hit = *formula;
}

/* Most attempts keep to small whole numbers. The others use all operators, on fewer numbers. */
static Rules rules_to_try(const Attempt *attempt, uint64_t number, size_t *size) {
    Rules rules = attempt->rules;
    bool uses_all = number % 8 == 7;
    *size = uses_all && rules_have_extras(rules) ? 5
            : number < 4                         ? 6
            : number < 64 || number % 16         ? 7
                                                 : 8;
    *size += rules_keep_order(rules) || !rules_allow(rules, OP_MULTIPLY) ? 3 : 0;
    if (uses_all)
        return rules_without(rules, HAND24_JOIN); /* a number that was made is no digit */
    return attempt->need < 0 ? rules_without_extras(rules_rebased(rules, HAND24_WHOLE))
                             : rules_simplest(rules);
}

bool try_long_hand(Tables *tables, const Question *question, Goal goal, uint64_t number,
                   Effort *effort, Formula *hit) {
    enum { SMALL_NEED = 256, PRICE_OF_A_NUMBER = 50 };
    Attempt attempt;
    attempt.rules = attempt.formula.rules = question->rules;
    attempt.dice = (Dice){number, 0};
    attempt.formula.count = 0;
    attempt.peel_count = 0;
    attempt.need = question->target;
    for (attempt.count = 0; attempt.count < question->cards.count; attempt.count++)
        attempt.pool[attempt.count] =
            formula_add_number(&attempt.formula, question->cards.values[attempt.count]);
    effort_spend(effort, PRICE_OF_A_NUMBER * (int64_t)attempt.count);

    size_t size;
    Rules rules = rules_to_try(&attempt, number, &size);
    bool leaves_out = rules_let_cards_go_unused(rules) && number % 4 != 3;
    /*
     * A span of goals does not survive a division, and the steps after one stay within the limit.
     */
    if (goal.low == goal.high &&
        llabs(attempt.need) <
            (rules_are_extended(question->rules) ? STEP_LIMIT / 2 : INT64_MAX / 2)) {
        if (number % 2 && attempt.count > size)
            shrink_to(&attempt, size + roll(&attempt, attempt.count - size + 1), false);
        while (llabs(attempt.need) > SMALL_NEED && attempt.count > size)
            peel_some(&attempt);
        goal.low = goal.high = attempt.need;
    }
    shrink_to(&attempt, size, leaves_out);

    Cards numbers;
    for (numbers.count = 0; numbers.count < attempt.count; numbers.count++)
        numbers.values[numbers.count] = fraction_of(value_at(&attempt, numbers.count));
    if (!rules_keep_order(rules))
        cards_sort(&numbers);
    tables_begin(tables, &numbers, rules, false, effort);
    if (!search_for(tables, tables_whole_hand(tables), goal, hit))
        return false;
    put_together(&attempt, hit);
    return true;
}
