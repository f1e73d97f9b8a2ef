#include "solve/reach/lists.h"

#include <assert.h>

/* Of a part, which has at most five cards. */
enum { MOST_CUTS = 15 };

/*
 * No larger value of the part is of use. Working back from a target, such a value is an expression
 * in that target and the other cards, which fraction.h bounds. But where it is multiplied by zero
 * any value will do, so the plain sum of the cards is always kept.
 */
static double limit_of(const Lists *lists, Part part) {
    double useful = (lists->missing.high + 1) * lists->bound_of[lists->parts.all ^ part];
    useful = useful > lists->card_sum ? useful : lists->card_sum;
    return useful < lists->bound_of[part] ? useful : lists->bound_of[part];
}

/*
 * No lane must hold more. A result past its limit may be rounded, but never down to the limit, and
 * so it is still dropped. Fractions are all kept.
 */
static double highest_in_a_lane(const Lists *lists, bool with_fractions) {
    if (with_fractions)
        return lists->bound_of[lists->parts.all];
    double highest = 0;
    for (Part part = 1; part <= lists->parts.all; part++) {
        double limit = limit_of(lists, part);
        highest = limit > highest ? limit : highest;
    }
    return highest;
}

static const ReachKernel *kernel_for(Kernel kernel, double highest) {
    assert(highest < DOUBLE_BOUND);
#ifdef HAVE_AVX2_KERNEL
    if (kernel_is_avx2(kernel))
        return highest < FLOAT_BOUND ? &REACH_AVX2_FLOATS : &REACH_AVX2_DOUBLES;
#endif
    (void)kernel;
    return highest < FLOAT_BOUND ? &REACH_FLOATS : &REACH_DOUBLES;
}

static Run put_card(Lists *lists, int card) {
    lists->kernel->put_card(&lists->pool, card);
    return (Run){lists->pool.end - 1, 1};
}

void lists_begin(Lists *lists, Kernel kernel, bool with_fractions) {
    const Hand *hand = &lists->parts.hand;
    lists->bound_of[0] = 1;
    lists->card_sum = 0;
    for (int card = 0; card < hand->size; card++) {
        lists->card_sum += hand->cards[card];
        for (Part lower = 0; lower < 1U << card; lower++)
            lists->bound_of[1U << card | lower] = lists->bound_of[lower] * (hand->cards[card] + 1);
    }
    const ReachKernel *joins = kernel_for(kernel, highest_in_a_lane(lists, with_fractions));
    if (with_fractions) {
        lists->listing =
            (Joins){joins->fraction_sums, joins->fraction_products, joins->fraction_quotients};
        lists->marking = (Joins){joins->whole_fraction_sums, joins->whole_fraction_products,
                                 joins->whole_fraction_quotients};
    } else {
        lists->listing = lists->marking =
            (Joins){rules_go_left_to_right(lists->rules) ? joins->signed_sums : joins->sums,
                    joins->products,
                    rules_drop_remainders(lists->rules) ? joins->truncated_quotients
                                                        : joins->whole_quotients};
    }
    lists->kernel = joins;
    lists->has_fractions = with_fractions;
    lists->pool.end = 0;
    lists->one = put_card(lists, 1);
}

/* What some cuts give each kind of step to join. */
typedef struct {
    RunPair sums[MOST_CUTS], products[MOST_CUTS], quotients[MOST_CUTS];
    size_t sum_count, product_count, quotient_count;
} Work;

static inline RunPair either_way(Run a, Run b) {
    return (RunPair){a.count < b.count ? a : b, a.count < b.count ? b : a};
}

/* Without brackets, only one more card can extend a term. */
static inline void plan_extension(Work *work, Rules rules, const ValueList *card,
                                  const ValueList *rest) {
    RunPair pair = {card->all, rest->terms};
    work->products[work->product_count++] = work->quotients[work->quotient_count++] = pair;
    if (rules_go_left_to_right(rules))
        work->sums[work->sum_count++] = pair;
}

static inline void plan_cut(const Lists *lists, Cut cut, Work *work) {
    const ValueList *small = &lists->of[cut.small], *large = &lists->of[cut.large];
    bool small_has_lowest = __builtin_ctz(cut.small) <= __builtin_ctz(cut.large);
    const ValueList *lead = small_has_lowest ? small : large;
    const ValueList *rest = small_has_lowest ? large : small;
    if (!rules_go_left_to_right(lists->rules))
        work->sums[work->sum_count++] = either_way(lead->terms, rest->all);
    if (rules_allow_brackets(lists->rules)) {
        work->products[work->product_count++] = either_way(lead->factors, rest->undivided);
        work->quotients[work->quotient_count++] = either_way(small->undivided, large->undivided);
        return;
    }
    if (lists->parts.size_of[cut.small] == 1)
        plan_extension(work, lists->rules, small, large);
    if (lists->parts.size_of[cut.large] == 1)
        plan_extension(work, lists->rules, large, small);
}

static inline void plan(const Lists *lists, Cuts cuts, Work *work) {
    assert(cuts.end - cuts.first <= MOST_CUTS);
    work->sum_count = work->product_count = work->quotient_count = 0;
    for (; cuts.first < cuts.end; cuts.first++)
        plan_cut(lists, *cuts.first, work);
}

static inline bool has_room(const Lists *lists) {
    return lists->pool.end + 2 * MOST_LANES <= (lists->has_fractions ? DENOMINATORS : POOL_LANES);
}

static Run run_between(uint32_t first, uint32_t end) {
    return (Run){first, end - first};
}

static ValueList join_all(Lists *lists, const Joins *joins, const Work *work) {
    Pool *pool = &lists->pool;
    uint32_t first = pool->end;
    joins->sums(pool, work->sums, work->sum_count);
    /* From left to right nothing is ever closed, so a sum is a term too. */
    uint32_t terms = rules_go_left_to_right(lists->rules) ? first : pool->end;
    if (rules_allow(lists->rules, OP_MULTIPLY))
        joins->products(pool, work->products, work->product_count);
    uint32_t quotients = pool->end;
    if (rules_allow(lists->rules, OP_DIVIDE))
        joins->quotients(pool, work->quotients, work->quotient_count);
    assert(has_room(lists));
    return (ValueList){run_between(first, pool->end), run_between(terms, pool->end),
                       run_between(first, terms), run_between(first, quotients)};
}

void lists_add(Lists *lists, Part part) {
    if (lists->parts.size_of[part] == 1) {
        Run card = put_card(lists, lists->parts.hand.cards[__builtin_ctz(part)]);
        lists->of[part] = (ValueList){card, card, card, card};
        return;
    }
    Work work;
    plan(lists, parts_cuts(&lists->parts, part), &work);
    /* Cards that may go unused need not make a zero. */
    lists->pool.high = limit_of(lists, part);
    lists->pool.low = rules_go_left_to_right(lists->rules)      ? -lists->pool.high
                      : rules_let_cards_go_unused(lists->rules) ? 1
                                                                : 0;
    ValueList *list = &lists->of[part];
    *list = join_all(lists, &lists->listing, &work);
    /* Without brackets a term comes in every order of its cards, and most orders give the same. */
    if (!rules_allow_brackets(lists->rules) && lists_keep(lists, part)) {
        lists->kernel->drop_repeats(&lists->pool, list->terms.first);
        list->all = run_between(list->all.first, lists->pool.end);
        list->terms = run_between(list->terms.first, lists->pool.end);
    }
}

static uint32_t begin_marking(Lists *lists) {
    lists->pool.low = lists->missing.low;
    lists->pool.high = lists->missing.high;
    return lists->pool.end;
}

static void finish_marking(Lists *lists, uint32_t first) {
    assert(has_room(lists));
    lists->kernel->mark(&lists->pool, first, lists->is_made);
}

void lists_mark_part(Lists *lists, Part part) {
    uint32_t first = begin_marking(lists);
    lists->marking.products(&lists->pool, &(RunPair){lists->one, lists->of[part].all}, 1);
    finish_marking(lists, first);
}

/* A card makes a whole sum only with a whole value. Picking those halves the divisions. */
static void mark_sums_with_card(Lists *lists, RunPair pair) {
    uint32_t first = lists->pool.end;
    lists->pool.low = 0;
    lists->pool.high = lists->missing.high + lists->card_sum;
    lists->marking.products(&lists->pool, &(RunPair){lists->one, pair.large}, 1);
    uint32_t sums = begin_marking(lists);
    lists->kernel->sums(&lists->pool, &(RunPair){pair.small, run_between(first, sums)}, 1);
    finish_marking(lists, sums);
    lists->pool.end = first;
}

void lists_mark_cuts(Lists *lists, Cuts cuts) {
    Work work;
    plan(lists, cuts, &work);
    /* Among fractions, only a card has a run of one. */
    if (lists->has_fractions && work.sum_count > 0 &&
        work.sums[work.sum_count - 1].small.count == 1)
        mark_sums_with_card(lists, work.sums[--work.sum_count]);
    uint32_t first = begin_marking(lists);
    join_all(lists, &lists->marking, &work);
    finish_marking(lists, first);
}
