#include "solve/find/moves_few.h"

#include "solve/shared/kernel.h"

#include <math.h>

enum { FEW_NUMBERS = 4 };

/*
 * By fraction.h, two different values here differ by more than one part in this product. Under half
 * of what a double holds, their quotients are then different doubles.
 */
static bool can_judge(const Position *position, Rules rules, int64_t target) {
    if (position->count > FEW_NUMBERS || rules_are_extended(rules) || target == 0)
        return false;
    double bound = fabs((double)target) + 1;
    for (const Fraction *at = position->values; at < position->values + position->count; at++)
        bound *= fabs((double)at->numerator) + (double)at->denominator;
    return bound < DOUBLE_BOUND / 2;
}

typedef int64_t Truths __attribute__((vector_size(16)));

typedef struct {
    Rules rules;
    Pair values[MOST_PAIR_STEPS / 2]; /* of the steps */
    Truths wins[MOST_PAIR_STEPS / 2];
    bool all_win;
} Judging;

static inline void win_with(Judging *judging, Ratio value) {
    double quotient = value.above / value.below;
#pragma GCC unroll 3
    for (size_t i = 0; i < MOST_PAIR_STEPS / 2; i++)
        judging->wins[i] |= (Truths)(judging->values[i] == quotient);
}

/* What one more step, with `known` on either side, could start from to make the goal. */
static inline size_t list_needs(Judging *judging, Ratio goal, Fraction known,
                                Ratio needs[MOST_PAIR_STEPS]) {
    const Rules rules = judging->rules;
    const double above = (double)known.numerator, below = (double)known.denominator;
    const double goal_part = goal.above * below, known_part = goal.below * above;
    const double both_below = goal.below * below;
    size_t count = 0;
    if (!rules_allow_negatives(rules) && goal.above * goal.below < 0)
        return 0;
    needs[count++] = (Ratio){goal_part - known_part, both_below};
    needs[count++] = (Ratio){goal_part + known_part, both_below};
    needs[count++] = (Ratio){known_part - goal_part, both_below};
    if (!rules_allow(rules, OP_MULTIPLY))
        return count;
    if (above == 0) {
        /* The target is not 0, so this is the step just after the pair's. */
        judging->all_win |= goal.above == 0;
        return count;
    }
    needs[count++] = (Ratio){goal_part, known_part};
    if (!rules_allow(rules, OP_DIVIDE) ||
        (!rules_allow_fractions(rules) && (int64_t)goal.above % (int64_t)goal.below != 0))
        return count;
    needs[count++] = (Ratio){goal.above * above, both_below};
    needs[count] = (Ratio){known_part, goal_part};
    return count + (goal.above != 0);
}

static inline void win_beside(Judging *judging, Ratio goal, Fraction known) {
    Ratio needs[MOST_PAIR_STEPS];
    size_t count = list_needs(judging, goal, known, needs);
    for (size_t i = 0; i < count; i++)
        win_with(judging, needs[i]);
}

static void win_beside_each(Judging *judging, Ratio goal, Fraction last, Fraction before) {
    Ratio needs[MOST_PAIR_STEPS];
    size_t count = list_needs(judging, goal, last, needs);
    for (size_t i = 0; i < count; i++)
        win_beside(judging, needs[i], before);
}

/* The numbers that a step leaves alone, and the steps between those if they are two. */
typedef struct {
    Fraction numbers[FEW_NUMBERS - 2];
    size_t count;
    const PairSteps *between;
} Others;

static Others others_than(const Position *position, const AllSteps *all, size_t earlier,
                          size_t later) {
    Others others = {0};
    for (size_t i = 0, first = 0; i < position->count; i++) {
        if (i == earlier || i == later)
            continue;
        first = others.count == 0 ? i : first;
        others.between = &all->of[first][i];
        others.numbers[others.count++] = position->values[i];
    }
    return others;
}

static unsigned winning_steps(const PairSteps *pair, const Others *others, Rules rules,
                              int64_t target) {
    const bool may_stop = rules_let_cards_go_unused(rules);
    const Ratio goal = {(double)target, 1};
    Judging judging = {.rules = rules};
    for (size_t i = 0; i < pair->count; i++)
        judging.values[i / 2][i % 2] = fraction_as_double(pair->steps[i].value);

    if (others->count == 0 || may_stop)
        win_with(&judging, goal);
    for (size_t i = 0; i < others->count; i++) {
        judging.all_win |= may_stop && fraction_equals(others->numbers[i], fraction_of(target));
        if (others->count == 1 || may_stop)
            win_beside(&judging, goal, others->numbers[i]);
        if (others->count == 2)
            win_beside_each(&judging, goal, others->numbers[i], others->numbers[1 - i]);
    }
    for (size_t i = 0; others->count == 2 && i < others->between->count; i++) {
        Fraction joined = others->between->steps[i].value;
        judging.all_win |= may_stop && fraction_equals(joined, fraction_of(target));
        win_beside(&judging, goal, joined);
    }

    unsigned winning = 0;
    for (size_t i = 0; i < pair->count; i++)
        winning |= (unsigned)(judging.all_win | (judging.wins[i / 2][i % 2] != 0)) << i;
    return winning;
}

bool judge_steps_among_few(const Position *position, Rules rules, int64_t target, AllSteps *all) {
    if (!can_judge(position, rules, target))
        return false;
    for (size_t later = 1; later < position->count; later++) {
        for (size_t earlier = 0; earlier < later; earlier++) {
            PairSteps *pair = &all->of[earlier][later];
            Others others = others_than(position, all, earlier, later);
            pair->winning = winning_steps(pair, &others, rules, target);
        }
    }
    return true;
}
