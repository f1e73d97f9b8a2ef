#include "solve/moves.h"

#include <assert.h>

/* The ways to join two numbers, in an order that lets the rules allow the first so many. */
static const struct {
    Operator op;
    bool swapped;
} WAYS[] = {{OP_ADD, false},      {OP_SUBTRACT, true}, {OP_SUBTRACT, false},
            {OP_MULTIPLY, false}, {OP_DIVIDE, true},   {OP_DIVIDE, false}};

typedef struct {
    Rules rules;
    int64_t target;
    size_t ways;
    bool fractions;
    bool negatives;
    bool some;
} Goal;

static Goal goal_of(Rules rules, int64_t target) {
    assert(rules_allow_brackets(rules));
    Goal goal = {rules,
                 target,
                 0,
                 rules_allow_fractions(rules),
                 rules_allow_negatives(rules),
                 rules_let_cards_go_unused(rules)};
    while (goal.ways < COUNT_OF(WAYS) && rules_allow(rules, WAYS[goal.ways].op))
        goal.ways++;
    return goal;
}

/* In the search nothing is reduced, and a denominator may be negative. */
static inline bool is_target(const Goal *goal, Fraction value) {
    int64_t wanted;
    return !__builtin_mul_overflow(goal->target, value.denominator, &wanted) &&
           wanted == value.numerator && value.denominator != 0;
}

static inline Fraction join(Fraction a, Fraction b, size_t way) {
    return WAYS[way].swapped ? fraction_apply_unreduced(b, WAYS[way].op, a)
                             : fraction_apply_unreduced(a, WAYS[way].op, b);
}

/* Whether the rules allow a step with this value, which may have a negative denominator. */
static inline bool is_allowed(const Goal *goal, size_t way, Fraction value) {
    if (!goal->negatives && value.numerator != 0 &&
        (value.numerator < 0) != (value.denominator < 0))
        return false;
    return WAYS[way].op != OP_DIVIDE ||
           (value.denominator != 0 &&
            (goal->fractions || value.numerator % value.denominator == 0));
}

/* Hits are rare, so they are gathered without a branch, and only then held to the rules. */
static inline bool pair_wins(const Goal *goal, Fraction a, Fraction b) {
    unsigned hits = 0;
#pragma GCC unroll 6
    for (size_t way = 0; way < COUNT_OF(WAYS); way++)
        hits |= (unsigned)is_target(goal, join(a, b, way)) << way;
    for (hits &= (1U << goal->ways) - 1; hits; hits &= hits - 1) {
        size_t way = (size_t)__builtin_ctz(hits);
        if (is_allowed(goal, way, join(a, b, way)))
            return true;
    }
    return false;
}

/*
 * A result goes at the end, and steps are taken in the order of their later number, which starts
 * at index `from`. So steps that do not depend on each other are tried in one order only.
 */
static bool search(const Goal *goal, const Fraction *values, size_t count, size_t from) {
    Fraction rest[MAX_POSITION];
    for (size_t later = from > 1 ? from : 1; later < count; later++)
        for (size_t earlier = 0; earlier < later; earlier++) {
            for (size_t i = 0, kept = 0; i < count; i++) {
                rest[kept] = values[i];
                kept += i != earlier && i != later;
            }
#pragma GCC unroll 6
            for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
                Fraction value = rest[count - 2] = join(values[earlier], values[later], way);
                if (way >= goal->ways || !is_allowed(goal, way, value))
                    continue;
                if (((goal->some || count == 2) && is_target(goal, value)) ||
                    (count == 3 && pair_wins(goal, rest[0], value)) ||
                    (count > 3 && search(goal, rest, count - 1, later - 1)))
                    return true;
            }
        }
    return false;
}

static bool wins(const Goal *goal, const Position *position) {
    return position_is_won(position, goal->rules, goal->target) ||
           search(goal, position->values, position->count, 1);
}

bool position_is_solvable(const Position *position, Rules rules, int64_t target) {
    Goal goal = goal_of(rules, target);
    return wins(&goal, position);
}

typedef struct {
    Moves *moves;
    size_t count;
    Step steps[MAX_MOVES];
} Losers;

static void add_moves(const Goal *goal, size_t earlier, size_t later, Losers *losers) {
    Moves *moves = losers->moves;
    const Position *position = &moves->position;
    Fraction a = position->values[earlier], b = position->values[later];
    Position after;
    size_t kept = 0;
    for (size_t i = 0; i < position->count; i++)
        if (i != earlier && i != later)
            after.values[kept++] = position->values[i];
    after.count = kept + 1;
    for (size_t way = 0; way < goal->ways; way++) {
        bool swapped = WAYS[way].swapped;
        if ((swapped && fraction_equals(a, b)) || !is_allowed(goal, way, join(a, b, way)))
            continue;
        Step step = {.left = swapped ? b : a, .op = WAYS[way].op, .right = swapped ? a : b};
        step.value = after.values[kept] = fraction_apply(step.left, step.op, step.right);
        if (wins(goal, &after))
            moves->steps[moves->winning++] = step;
        else
            losers->steps[losers->count++] = step;
    }
}

void moves_find(const Position *position, Rules rules, int64_t target, Moves *moves) {
    Goal goal = goal_of(rules, target);
    const Fraction *values = position->values;
    Losers losers;
    losers.moves = moves;
    losers.count = moves->winning = 0;
    cards_copy(&moves->position, position);
    for (size_t earlier = 0; earlier < position->count; earlier++)
        for (size_t later = earlier + 1; later < position->count; later++)
            if ((earlier == 0 || !fraction_equals(values[earlier], values[earlier - 1])) &&
                (later == earlier + 1 || !fraction_equals(values[later], values[later - 1])))
                add_moves(&goal, earlier, later, &losers);
    memcpy(moves->steps + moves->winning, losers.steps, losers.count * sizeof(Step));
    moves->count = moves->winning + losers.count;
    moves->solvable = moves->winning > 0 || position_is_won(position, rules, target);
}
