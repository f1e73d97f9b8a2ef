#include "solve/search.h"

#include <assert.h>
#include <stdlib.h>

/* The cores of one part and value, while they are being gathered. */
typedef struct {
    Search *search;
    Fraction value;
    FormBuffer *found;
    bool sides_alike; /* of the current cut: then each pair comes up in both orders by itself */
} Goal;

/* What the other side must supply, given the goal g and the smaller side's value a. */
typedef enum { GAP, G_PLUS_A, G_OVER_A, A_OVER_G, G_TIMES_A, NEED_COUNT } Need;

void search_begin(Search *search, const Puzzle *puzzle, bool first_only) {
    Hand *hand = &search->hand;
    *hand = (Hand){0};
    for (int i = 0; i < puzzle->hand.size; i++)
        if (puzzle->hand.cards[i] > 0)
            hand->cards[hand->size++] = puzzle->hand.cards[i];
    search->zeros = puzzle->hand.size - hand->size;
    search->rules = puzzle->rules;
    search->first_only = first_only;
    search->out_of_memory = false;
    /* At least half the hand, so the smaller side of any cut has a table. */
    search->table_cards = hand->size <= 4 ? 2 : hand->size == 5 ? 3 : MAX_TABLE_CARDS;
    search->all = (1U << hand->size) - 1;
    search->memo = (Memo){0};
    arena_reset(&search->arena);

    search->bound_of[0] = 1;
    for (unsigned set = 1; set <= search->all; set++) {
        int card = __builtin_ctz(set);
        unsigned others = set & (set - 1);
        int twin = 0;
        while (hand->cards[twin] != hand->cards[card] || search->part_of[others] >> twin & 1)
            twin++;
        search->part_of[set] = (uint8_t)(search->part_of[others] | 1U << twin);
        search->size_of[set] = (uint8_t)(search->size_of[others] + 1);
        search->bound_of[set] = search->bound_of[others] * (hand->cards[card] + 1);
        search->table_of[set] = NULL;
    }
}

void search_free(Search *search) {
    for (size_t i = 0; i < COUNT_OF(search->gathering); i++)
        free(search->gathering[i].forms);
    arena_free(&search->arena);
}

bool search_next_cut(const Search *search, Part part, Cut *cut) {
    for (Part small = cut->small; (small = (small - part) & part) != 0;) {
        Part large = search_rest(search, part, small);
        int surplus = search->size_of[large] - search->size_of[small];
        if (search->part_of[small] == small && (surplus > 0 || (surplus == 0 && small <= large))) {
            *cut = (Cut){small, large};
            return true;
        }
    }
    return false;
}

static const Table *find_or_build_table(Search *search, Part part) {
    TableRecipe recipe = {.rules = search->rules};
    for (Part rest = part; rest; rest &= rest - 1)
        recipe.cards.cards[recipe.cards.size++] = search->hand.cards[__builtin_ctz(rest)];
    const Table *known = catalog_find(search->catalog, &recipe.cards, recipe.rules);
    if (known)
        return known;

    for (Cut cut = {0}; search_next_cut(search, part, &cut);) {
        TablePair split = {search_table(search, cut.small), search_table(search, cut.large)};
        if (!split.first || !split.second)
            return NULL;
        recipe.splits[recipe.split_count++] = split;
    }
    const Table *shared = catalog_add(search->catalog, &recipe);
    return shared ? shared : table_build(&recipe, &search->arena);
}

const Table *search_table(Search *search, Part part) {
    if (!search->table_of[part]) {
        search->table_of[part] = find_or_build_table(search, part);
        search->out_of_memory |= !search->table_of[part];
    }
    return search->table_of[part];
}

/* The needs are in the order of their operators. */
static Need needs_allowed(const Goal *goal) {
    Rules rules = goal->search->rules;
    return rules_allow(rules, OP_DIVIDE)     ? NEED_COUNT
           : rules_allow(rules, OP_MULTIPLY) ? A_OVER_G
                                             : G_OVER_A;
}

static bool is_over(const Goal *goal) {
    return goal->search->out_of_memory || (goal->search->first_only && goal->found->count > 0);
}

static void join(Goal *goal, FormList lefts, Operator op, FormList rights) {
    FormBuffer *found = goal->found;
    bool stored;
    if (goal->search->first_only) {
        stored = RESERVE(found->forms, found->capacity, 1);
        if (stored && found->count == 0)
            found->forms[found->count++] = form_join(lefts.forms, op, rights.forms, goal->value);
    } else {
        stored = forms_join_cores(lefts, op, rights, goal->value, found);
    }
    goal->search->out_of_memory |= !stored;
}

/* Joins the cores of the smaller side, `a`, with those that supply its need, `b`. */
static void join_for_need(Goal *goal, Need need, FormList a, FormList b, bool a_exceeds_goal) {
    static const struct {
        Operator op;
        bool a_first, b_first;
    } WAYS[NEED_COUNT] = {
        [GAP] = {OP_ADD, true, true},           [G_PLUS_A] = {OP_SUBTRACT, false, true},
        [G_OVER_A] = {OP_MULTIPLY, true, true}, [A_OVER_G] = {OP_DIVIDE, true, false},
        [G_TIMES_A] = {OP_DIVIDE, false, true},
    };
    if (need == GAP && a_exceeds_goal) {
        join(goal, a, OP_SUBTRACT, b);
        return;
    }
    if (WAYS[need].a_first)
        join(goal, a, WAYS[need].op, b);
    if (WAYS[need].b_first && !goal->sides_alike)
        join(goal, b, WAYS[need].op, a);
}

/* The general way: exact needs, for a side of any size. */
static void pair_with_part(Goal *goal, const Entry *entry, Part other) {
    Fraction g = goal->value;
    Fraction a = entry->value;
    const struct {
        Fraction left;
        Operator op;
        Fraction right;
    } sums[NEED_COUNT] = {
        [GAP] = {g, OP_SUBTRACT, a},       [G_PLUS_A] = {g, OP_ADD, a},
        [G_OVER_A] = {g, OP_DIVIDE, a},    [A_OVER_G] = {a, OP_DIVIDE, g},
        [G_TIMES_A] = {g, OP_MULTIPLY, a},
    };
    for (Need need = GAP; need < needs_allowed(goal) && !is_over(goal); need++) {
        Fraction wanted;
        if (!fraction_try_apply(sums[need].left, sums[need].op, sums[need].right, &wanted) ||
            wanted.numerator == 0)
            continue;
        bool a_exceeds_goal = wanted.numerator < 0;
        wanted.numerator = llabs(wanted.numerator);
        FormList cores = search_cores(goal->search, other, wanted);
        if (cores.count > 0)
            join_for_need(goal, need, entry->cores, cores, a_exceeds_goal);
    }
}

static inline void probe(Goal *goal, const Entry *entry, const Table *other, Need need,
                         int64_t numerator, int64_t denominator) {
    Fraction wanted = {llabs(numerator), denominator};
    if (!table_may_hold(other, value_hash(wanted)))
        return;
    const Entry *match = table_probe(other, wanted);
    if (match)
        join_for_need(goal, need, entry->cores, match->cores, numerator < 0);
}

/* The quick way, where nearly all time goes: unreduced needs, which must be under 2^53. */
static void pair_tables(Goal *goal, const Table *small, const Table *other) {
    Fraction g = goal->value;
    Need needs = needs_allowed(goal);
    for (const Entry *entry = small->entries; entry < small->entries + small->count; entry++) {
        int64_t g_part = g.numerator * entry->value.denominator;
        int64_t a_part = g.denominator * entry->value.numerator;
        int64_t below = g.denominator * entry->value.denominator;
        probe(goal, entry, other, GAP, g_part - a_part, below);
        probe(goal, entry, other, G_PLUS_A, g_part + a_part, below);
        if (needs > G_OVER_A)
            probe(goal, entry, other, G_OVER_A, g_part, a_part);
        if (needs > A_OVER_G) {
            probe(goal, entry, other, A_OVER_G, a_part, g_part);
            probe(goal, entry, other, G_TIMES_A, g.numerator * entry->value.numerator, below);
        }
    }
}

static void gather_from_cut(Goal *goal, Cut cut) {
    Search *search = goal->search;
    const Table *small = search_table(search, cut.small);
    if (!small)
        return;
    goal->sides_alike = cut.small == cut.large;

    int64_t need_bound;
    bool quick = search->size_of[cut.large] <= search->table_cards &&
                 !__builtin_mul_overflow(goal->value.numerator + goal->value.denominator,
                                         search->bound_of[cut.small], &need_bound) &&
                 need_bound < (int64_t)1 << 53;
    if (!quick) {
        for (size_t i = 0; i < small->count; i++)
            pair_with_part(goal, &small->entries[i], cut.large);
        return;
    }
    const Table *large = search_table(search, cut.large);
    if (large)
        pair_tables(goal, small, large);
}

static FormList gather(Search *search, Part part, Fraction value) {
    Goal goal = {search, value, &search->gathering[search->size_of[part]], false};
    goal.found->count = 0;
    for (Cut cut = {0}; !is_over(&goal) && search_next_cut(search, part, &cut);)
        gather_from_cut(&goal, cut);

    size_t bytes = goal.found->count * sizeof(Form);
    Form *kept = bytes ? arena_take(&search->arena, bytes) : NULL;
    if (!kept) {
        search->out_of_memory |= bytes > 0;
        return (FormList){0};
    }
    return (FormList){memcpy(kept, goal.found->forms, bytes), goal.found->count};
}

FormList search_cores(Search *search, Part part, Fraction value) {
    assert(value.numerator > 0 && value.denominator > 0 && search->part_of[part] == part);
    FormList cores = {0};
    if (value.numerator > search->bound_of[part] - value.denominator ||
        (!rules_allow_fractions(search->rules) && value.denominator != 1))
        return cores;

    if (search->size_of[part] <= search->table_cards) {
        const Table *table = search_table(search, part);
        const Entry *entry = table ? table_probe(table, value) : NULL;
        return entry ? entry->cores : cores;
    }
    if (!memo_find(&search->memo, part, value, &cores)) {
        cores = gather(search, part, value);
        search->out_of_memory |= !memo_add(&search->memo, part, value, cores, &search->arena);
    }
    return cores;
}
