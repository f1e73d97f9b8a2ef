#include "solve/bracket_search.h"

#include <assert.h>
#include <stdlib.h>

void search_begin(Search *search, const Puzzle *puzzle, bool first_only) {
    Hand hand = {0};
    for (int i = 0; i < puzzle->hand.size; i++)
        if (puzzle->hand.cards[i] > 0)
            hand.cards[hand.size++] = puzzle->hand.cards[i];
    parts_begin(&search->parts, &hand);
    search->zeros = puzzle->hand.size - hand.size;
    search->rules = puzzle->rules;
    search->first_only = first_only;
    search->out_of_memory = false;
    /* At least half the hand, so the smaller side of any cut has a table. */
    search->table_cards = hand.size <= 4 ? 2 : hand.size == 5 ? 3 : MAX_TABLE_CARDS;
    hash_table_free(&search->memo);
    arena_reset(&search->arena);

    search->bound_of[0] = 1;
    for (unsigned set = 1; set <= search->parts.all; set++) {
        search->bound_of[set] =
            search->bound_of[set & (set - 1)] * (hand.cards[__builtin_ctz(set)] + 1);
        search->table_of[set] = NULL;
    }
}

void search_free(Search *search) {
    for (size_t i = 0; i < COUNT_OF(search->gathering); i++)
        free(search->gathering[i].forms);
    hash_table_free(&search->memo);
    arena_free(&search->arena);
}

static const CoreTable *find_or_build_table(Search *search, Part part) {
    TableRecipe recipe = {.cards = parts_cards(&search->parts, part), .rules = search->rules};
    uint64_t key = catalog_key(&recipe.cards, rules_arithmetic(search->rules));
    const CoreTable *known = catalog_find(search->catalog, key);
    if (known)
        return known;

    for (Cut cut = {0}; parts_next_cut(&search->parts, part, &cut);) {
        TablePair split = {search_table(search, cut.small), search_table(search, cut.large)};
        if (!split.first || !split.second)
            return NULL;
        recipe.splits[recipe.split_count++] = split;
    }
    return catalog_add(search->catalog, key, table_build, &recipe, &search->arena);
}

const CoreTable *search_table(Search *search, Part part) {
    if (!search->table_of[part]) {
        search->table_of[part] = find_or_build_table(search, part);
        search->out_of_memory |= !search->table_of[part];
    }
    return search->table_of[part];
}

typedef struct {
    uint64_t key[3];
    FormList cores;
} MemoSlot;

size_t search_bytes(const Search *search) {
    size_t bytes = search->arena.bytes + hash_table_bytes(&search->memo, SLOT_FORM(MemoSlot));
    for (size_t i = 0; i < COUNT_OF(search->gathering); i++)
        bytes += search->gathering[i].capacity * sizeof(Form);
    return bytes;
}

bool search_recall(const Search *search, unsigned part, Fraction value, FormList *cores) {
    const uint64_t key[] = {part, (uint64_t)value.numerator, (uint64_t)value.denominator};
    const MemoSlot *known = hash_table_find(&search->memo, SLOT_FORM(MemoSlot), key);
    if (known)
        *cores = known->cores;
    return known;
}

void search_remember(Search *search, unsigned part, Fraction value, FormList cores) {
    MemoSlot slot = {{part, (uint64_t)value.numerator, (uint64_t)value.denominator}, cores};
    search->out_of_memory |= !hash_table_put(&search->memo, SLOT_FORM(MemoSlot), &slot);
}

/* The cores of one part and value, while they are being gathered. */
typedef struct {
    Search *search;
    Fraction value;
    unsigned endings; /* a bit for each operator that they may end in */
    unsigned needs;
    FormBuffer *found;
    bool sides_alike; /* of the current cut: then each pair comes up in both orders by itself */
} Goal;

enum { ANY_ENDING = (1 << OPERATOR_COUNT) - 1 };

/* What the other side must supply, given the goal g and the smaller side's value a. */
typedef enum {
    GAP, /* g - a, or a - g */
    G_PLUS_A,
    G_OVER_A,
    A_OVER_G,
    G_TIMES_A,
    NEED_COUNT
} Need;

/* A bit for each need that gives a form whose last operator is among these. */
static unsigned needs_for(unsigned operators) {
    return (operators >> OP_ADD & 1) << GAP |
           (operators >> OP_SUBTRACT & 1) * (1U << GAP | 1U << G_PLUS_A) |
           (operators >> OP_MULTIPLY & 1) << G_OVER_A |
           (operators >> OP_DIVIDE & 1) * (1U << A_OVER_G | 1U << G_TIMES_A);
}

static bool is_over(const Goal *goal) {
    return goal->search->out_of_memory || (goal->search->first_only && goal->found->count > 0);
}

static void join(Goal *goal, FormList lefts, Operator op, FormList rights) {
    FormBuffer *found = goal->found;
    if (!(goal->endings >> op & 1))
        return;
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

static FormList cores_ending_in(Search *search, Part part, Fraction value, unsigned endings);

/*
 * The last operators that the other side's cores may have, if they are to fit the order of
 * bracket_form.h. There a + (b + c) is written a + b + c, and a - b + c is written a + c - b: so a
 * sum is never the right part of a sum, and nothing is added after a subtraction. The same goes for
 * products.
 */
static unsigned useful_endings(const Goal *goal, Need need, bool a_exceeds_goal) {
    enum { SUMS = 1 << OP_ADD | 1 << OP_SUBTRACT, PRODUCTS = 1 << OP_MULTIPLY | 1 << OP_DIVIDE };
    static const unsigned USEFUL[NEED_COUNT] = {[GAP] = PRODUCTS | 1 << OP_ADD,
                                                [G_PLUS_A] = SUMS | PRODUCTS,
                                                [G_OVER_A] = SUMS | 1 << OP_MULTIPLY,
                                                [A_OVER_G] = SUMS,
                                                [G_TIMES_A] = SUMS | PRODUCTS};
    if (goal->search->first_only)
        return ANY_ENDING;
    return need == GAP && a_exceeds_goal ? PRODUCTS : USEFUL[need];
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
    for (Need need = GAP; need < NEED_COUNT && !is_over(goal); need++) {
        Fraction wanted;
        if (!(goal->needs >> need & 1) ||
            !fraction_try_apply(sums[need].left, sums[need].op, sums[need].right, &wanted) ||
            wanted.numerator == 0)
            continue;
        bool a_exceeds_goal = wanted.numerator < 0;
        wanted.numerator = llabs(wanted.numerator);
        FormList cores = cores_ending_in(goal->search, other, wanted,
                                         useful_endings(goal, need, a_exceeds_goal));
        if (cores.count > 0)
            join_for_need(goal, need, entry->cores, cores, a_exceeds_goal);
    }
}

/* Unreduced, and negative when the smaller side exceeds the goal. */
static Fraction wanted_for(Need need, Fraction g, Fraction a) {
    int64_t g_part = g.numerator * a.denominator;
    int64_t a_part = g.denominator * a.numerator;
    int64_t below = g.denominator * a.denominator;
    int64_t numerators[] = {g_part - a_part, g_part + a_part, g_part, a_part,
                            g.numerator * a.numerator};
    int64_t denominators[] = {below, below, a_part, g_part, below};
    return (Fraction){numerators[need], denominators[need]};
}

/*
 * Looks up the probes that are waiting, and joins what they find. Tables seldom fit in the cache,
 * so it goes in passes, and each pass starts to fetch for all probes what the next will read.
 */
static void settle_probes(Goal *goal) {
    const Probe *probes = goal->search->probes;
    size_t count = goal->search->probe_count;
    goal->search->probe_count = 0;
    for (const Probe *probe = probes; probe < probes + count; probe++) {
        uint16_t slot = *table_first_slot(probe->table, probe->hash);
        const Entry *entry = &probe->table->entries[slot - (slot > 0)];
        __builtin_prefetch(entry);
        __builtin_prefetch(&entry->cores.count);
    }
    const Entry *matches[MAX_PROBES];
    bool exceeds[MAX_PROBES];
    for (size_t i = 0; i < count; i++) {
        Fraction wanted = wanted_for(probes[i].need, goal->value, probes[i].partner->value);
        exceeds[i] = wanted.numerator < 0;
        wanted.numerator = llabs(wanted.numerator);
        matches[i] = table_probe(probes[i].table, wanted, probes[i].hash);
        if (matches[i]) {
            __builtin_prefetch(matches[i]->cores.forms);
            __builtin_prefetch(&matches[i]->cores.forms[1].op);
        }
    }
    for (size_t i = 0; i < count; i++) {
        goal->sides_alike = probes[i].sides_alike;
        if (matches[i])
            join_for_need(goal, probes[i].need, probes[i].partner->cores, matches[i]->cores,
                          exceeds[i]);
    }
}

/*
 * Hashes what one value of the smaller side needs. Returns a bit for each that the table may hold.
 */
static inline uint64_t filter_needs(Fraction goal, Fraction value, unsigned needs,
                                    const CoreTable *table, uint64_t *hashes) {
    double g_above = (double)goal.numerator, g_below = (double)goal.denominator;
    double a_above = (double)value.numerator, a_below = (double)value.denominator;
    double g_part = g_above * a_below, a_part = g_below * a_above, below = g_below * a_below;
    double quotients[] = {__builtin_fabs(g_part - a_part) / below, (g_part + a_part) / below,
                          g_part / a_part, a_part / g_part, g_above * a_above / below};
    uint64_t passed = 0;
#pragma GCC unroll 5
    for (Need need = GAP; need < NEED_COUNT; need++) {
        if (!(needs >> need & 1))
            continue;
        hashes[need] = quotient_hash(quotients[need]);
        passed |= (uint64_t)table_may_hold(table, hashes[need]) << need;
    }
    return passed;
}

/*
 * The quick way, for when both sides have tables and the needs are under 2^53. The needs that pass
 * the other table's filter become probes. Which will pass cannot be predicted, so they are gathered
 * as bits, without a branch.
 */
static void pair_tables(Goal *goal, const CoreTable *small, const CoreTable *other,
                        bool sides_alike) {
    enum { ROW = 8, ROWS = 64 / ROW };
    Search *search = goal->search;
    const Fraction value = goal->value;
    const CoreTable table = *other;
    const unsigned needs = goal->needs;
    for (size_t first = 0; first < small->count; first += ROWS) {
        const Entry *entries = small->entries + first;
        size_t rows = small->count - first < ROWS ? small->count - first : ROWS;
        uint64_t hashes[64], passed = 0;
        for (size_t row = 0; row < rows; row++)
            passed |= filter_needs(value, entries[row].value, needs, &table, hashes + ROW * row)
                      << ROW * row;
        if (search->probe_count + ROWS * NEED_COUNT > MAX_PROBES)
            settle_probes(goal);
        Probe *next = search->probes + search->probe_count;
        for (; passed; passed &= passed - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(passed);
            *next++ = (Probe){hashes[bit], other, entries + bit / ROW, bit % ROW, sides_alike};
        }
        search->probe_count = (size_t)(next - search->probes);
    }
}

static void gather_from_cut(Goal *goal, Cut cut) {
    Search *search = goal->search;
    const CoreTable *small = search_table(search, cut.small);
    if (!small)
        return;

    int64_t need_bound;
    bool quick = search->parts.size_of[cut.large] <= search->table_cards &&
                 !__builtin_mul_overflow(goal->value.numerator + goal->value.denominator,
                                         search->bound_of[cut.small], &need_bound) &&
                 need_bound < (int64_t)1 << 53;
    if (!quick) {
        settle_probes(goal);
        goal->sides_alike = cut.small == cut.large;
        for (size_t i = 0; i < small->count; i++)
            pair_with_part(goal, &small->entries[i], cut.large);
        return;
    }
    const CoreTable *large = search_table(search, cut.large);
    if (large)
        pair_tables(goal, small, large, cut.small == cut.large);
}

/* Empty when memory runs out. */
static FormList copy_forms(FormList list, Arena *arena) {
    Form *copy = list.count ? arena_take(arena, list.count * sizeof *copy) : NULL;
    return copy ? (FormList){memcpy(copy, list.forms, list.count * sizeof *copy), list.count}
                : (FormList){0};
}

static FormList gather(Search *search, Part part, Fraction value, unsigned endings) {
    endings &= (1U << rules_operator_count(search->rules)) - 1;
    Goal goal = {
        search, value, endings, needs_for(endings), &search->gathering[search->parts.size_of[part]],
        false};
    goal.found->count = 0;
    for (Cut cut = {0}; !is_over(&goal) && parts_next_cut(&search->parts, part, &cut);)
        gather_from_cut(&goal, cut);
    settle_probes(&goal);

    FormList kept = copy_forms((FormList){goal.found->forms, goal.found->count}, &search->arena);
    search->out_of_memory |= kept.count < goal.found->count;
    return kept;
}

/* `endings` only spares work: a table or the memo may also give cores that end otherwise. */
static FormList cores_ending_in(Search *search, Part part, Fraction value, unsigned endings) {
    assert(value.numerator > 0 && value.denominator > 0 && search->parts.part_of[part] == part);
    FormList cores = {0};
    if (value.numerator > search->bound_of[part] - value.denominator ||
        (!rules_allow_fractions(search->rules) && value.denominator != 1))
        return cores;

    if (search->parts.size_of[part] <= search->table_cards) {
        const CoreTable *table = search_table(search, part);
        const Entry *entry = table ? table_probe(table, value, value_hash(value)) : NULL;
        return entry ? entry->cores : cores;
    }
    /* Deep in a large hand the same goal comes up again, so it is better found once, in full. */
    if (search->parts.size_of[part] + 1 < search->parts.hand.size)
        endings = ANY_ENDING;
    unsigned key = part | (ANY_ENDING ^ endings) << MAX_CARDS;
    if (!search_recall(search, key, value, &cores)) {
        cores = gather(search, part, value, endings);
        search_remember(search, key, value, cores);
    }
    return cores;
}

FormList search_cores(Search *search, Part part, Fraction value) {
    return cores_ending_in(search, part, value, ANY_ENDING);
}
