#include "solve/bracket/search.h"

#include "solve/bracket/filter.h"

#include <assert.h>
#include <stdlib.h>

void search_begin(Search *search, const Puzzle *puzzle, bool first_only) {
    Hand hand = {0};
    for (int i = 0; i < puzzle->hand.size; i++)
        if (puzzle->hand.cards[i] > 0)
            hand.cards[hand.size++] = puzzle->hand.cards[i];
    stock_begin(&search->stock, &hand, puzzle->rules);
    search->zeros = puzzle->hand.size - hand.size;
    search->first_only = first_only;
    search->out_of_memory = false;
    /* At least half the hand, so the smaller side of any cut has a table. */
    search->table_cards = hand.size <= 4 ? 2 : hand.size == 5 ? 3 : MAX_TABLE_CARDS;
    /* A hand of seven cards asks so much of each table that it pays by itself. */
    search->may_sketch = first_only || hand.size < 7;
    hash_table_free(&search->memo);

    search->bound_of[0] = 1;
    for (unsigned set = 1; set <= search->stock.parts.all; set++)
        search->bound_of[set] =
            search->bound_of[set & (set - 1)] * (hand.cards[__builtin_ctz(set)] + 1);
}

void search_free(Search *search) {
    for (size_t i = 0; i < COUNT_OF(search->gathering); i++)
        free(search->gathering[i].forms);
    hash_table_free(&search->memo);
    stock_free(&search->stock);
}

static inline const CoreTable *table_of(Search *search, Part part, bool may_sketch) {
    const CoreTable *table = stock_table(&search->stock, part, may_sketch);
    if (!table)
        search->out_of_memory = true;
    return table;
}

const CoreTable *search_table(Search *search, Part part) {
    return table_of(search, part, false);
}

typedef struct {
    uint64_t key[3];
    FormList cores;
} MemoSlot;

size_t search_bytes(const Search *search) {
    size_t bytes =
        stock_bytes(&search->stock) + hash_table_bytes(&search->memo, SLOT_FORM(MemoSlot));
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

enum { MAX_PROBES = 64 };

/* The cores of one part and value, while they are being gathered. */
typedef struct {
    Search *search;
    Fraction value;
    unsigned needs; /* a bit for each whose step they may end in */
    FormBuffer *found;
    Probe *probes; /* that wait to be looked up */
    size_t probe_count;
} Gathering;

static bool is_over(const Gathering *goal) {
    return goal->search->out_of_memory || (goal->search->first_only && goal->found->count > 0);
}

/* Where the sides are alike, each pair comes up in both orders by itself. */
static unsigned needs_across(const Gathering *goal, Cut cut) {
    return goal->needs & ~(cut.small == cut.large ? 1U << G_PLUS_A | 1U << G_TIMES_A : 0);
}

/* Joins the cores of the smaller side that are like `partner` with those that supply its need. */
static inline void join_for_need(Gathering *goal, Cut cut, const Form *partner, Need need,
                                 FormList supplies) {
    FormBuffer *found = goal->found;
    FormList sides[] = {supplies, cores_like(partner)};
    FormList lefts = sides[NEEDS[need].partner_first], rights = sides[!NEEDS[need].partner_first];
    Operator op = NEEDS[need].op;
    bool stored;
    if (goal->search->first_only) {
        stored = RESERVE(found->forms, found->capacity, 1);
        if (stored && found->count == 0)
            found->forms[found->count++] = form_join(lefts.forms, op, rights.forms, goal->value);
    } else {
        stored = forms_join_cores(lefts, op, rights, cut.small != cut.large, goal->value, found);
    }
    if (!stored)
        goal->search->out_of_memory = true;
}

static FormList cores_ending_in(Search *search, Part part, Fraction value, unsigned endings);

/* The general way: an exact need, for a side of any size. */
static void search_for_need(Gathering *goal, Cut cut, const Form *partner, Need need) {
    Fraction wanted;
    if (is_over(goal) || !need_try_value(need, goal->value, partner->value, &wanted) ||
        wanted.numerator <= 0)
        return;
    FormList cores = cores_ending_in(goal->search, cut.large, wanted,
                                     goal->search->first_only ? ANY_ENDING : NEEDS[need].endings);
    if (cores.count > 0)
        join_for_need(goal, cut, partner, need, cores);
}

/* One need of a probe. */
typedef struct {
    const Probe *probe;
    uint16_t *slot; /* NULL in a sketch */
    Need need;
} ProbeNeed;

static void settle(Gathering *goal, ProbeNeed lookup) {
    const Probe *probe = lookup.probe;
    if (!lookup.slot) {
        search_for_need(goal, probe->cut, probe->partner, lookup.need);
        return;
    }
    Fraction wanted = need_value(lookup.need, goal->value, probe->partner->value);
    uint16_t slot = *table_find_slot(probe->table, lookup.slot, wanted, probe->hashes[lookup.need]);
    if (slot)
        join_for_need(goal, probe->cut, probe->partner, lookup.need,
                      table_cores_in(probe->table, slot));
}

/*
 * Looks up the probes that are waiting, and joins what they find. Tables seldom fit in the cache,
 * so it goes in passes, and each pass starts to fetch for all probes what the next will read.
 */
static void settle_probes(Gathering *goal) {
    ProbeNeed lookups[MAX_PROBES * NEED_COUNT], *end = lookups, *likely = lookups;
    for (size_t i = 0; i < goal->probe_count; i++) {
        const Probe *probe = &goal->probes[i];
        for (unsigned left = probe->passed; left; left &= left - 1) {
            Need need = (Need)__builtin_ctz(left);
            uint16_t *slot =
                probe->table->slots ? table_first_slot(probe->table, probe->hashes[need]) : NULL;
            __builtin_prefetch(slot);
            *end++ = (ProbeNeed){probe, slot, need};
        }
    }
    goal->probe_count = 0;
    for (ProbeNeed *lookup = lookups; lookup < end; lookup++) {
        const Probe *probe = lookup->probe;
        uint16_t *slot = lookup->slot;
        if (slot) {
            slot = table_likely_slot(probe->table, slot, probe->hashes[lookup->need]);
            const Form *next = probe->table->first + (*slot & SLOT_INDEX);
            __builtin_prefetch(next - (*slot > 0));
            __builtin_prefetch(next);
        }
        *likely = (ProbeNeed){probe, slot, lookup->need};
        likely += !slot || *slot;
    }
    for (ProbeNeed *lookup = lookups; lookup < likely; lookup++)
        settle(goal, *lookup);
}

/* The quick way, for when both sides have tables. NULL if a need could be too large for it. */
static Filter *filter_for(const Gathering *goal, Cut cut) {
    const Search *search = goal->search;
    double bound = (double)(goal->value.numerator + goal->value.denominator) *
                   (double)search->bound_of[cut.small];
    if (search->stock.parts.size_of[cut.large] > search->table_cards || bound >= DOUBLE_BOUND)
        return NULL;
#ifdef HAVE_AVX2_KERNEL
    if (search->has_avx2 && bound < FLOAT_BOUND)
        return filter_in_floats;
#endif
    return filter_in_doubles;
}

static void gather_from_cut(Gathering *goal, Cut cut) {
    Search *search = goal->search;
    const CoreTable *small = table_of(search, cut.small, false);
    if (!small)
        return;
    Filter *filter = filter_for(goal, cut);
    if (!filter) {
        settle_probes(goal);
        for (const Form *partner = small->first; partner < small->end; partner += partner->alike)
            for (unsigned left = needs_across(goal, cut) & partner->needs; left; left &= left - 1)
                search_for_need(goal, cut, partner, (Need)__builtin_ctz(left));
        return;
    }
    Filtering filtering = {
        goal->value,  cut,        needs_across(goal, cut),
        small->first, small->end, table_of(search, cut.large, search->may_sketch)};
    while (filtering.table) {
        Probe *end =
            filter(&filtering, goal->probes + goal->probe_count, MAX_PROBES - goal->probe_count);
        goal->probe_count = (size_t)(end - goal->probes);
        if (filtering.partner == filtering.end)
            return;
        settle_probes(goal);
    }
}

/* Empty when memory runs out. */
static FormList copy_forms(FormList list, Arena *arena) {
    Form *copy = list.count ? arena_take(arena, list.count * sizeof *copy) : NULL;
    return copy ? (FormList){memcpy(copy, list.forms, list.count * sizeof *copy), list.count}
                : (FormList){0};
}

static FormList gather(Search *search, Part part, Cuts cuts, Fraction value, unsigned endings) {
    endings &= (1U << rules_operator_count(search->stock.rules)) - 1;
    Probe probes[MAX_PROBES];
    Gathering goal = {search,
                      value,
                      needs_ending_in(endings),
                      &search->gathering[search->stock.parts.size_of[part]],
                      probes,
                      0};
    goal.found->count = 0;
    for (; cuts.first < cuts.end && !is_over(&goal); cuts.first++)
        gather_from_cut(&goal, *cuts.first);
    settle_probes(&goal);

    FormList found = {goal.found->forms, goal.found->count};
    FormList kept = copy_forms(found, &search->stock.arena);
    search->out_of_memory |= kept.count < found.count;
    return kept;
}

static bool is_in_reach(const Search *search, Part part, Fraction value) {
    return value.numerator <= search->bound_of[part] - value.denominator &&
           (rules_allow_fractions(search->stock.rules) || value.denominator == 1);
}

/* `endings` only spares work: a table or the memo may also give cores that end otherwise. */
static FormList cores_ending_in(Search *search, Part part, Fraction value, unsigned endings) {
    assert(value.numerator > 0 && value.denominator > 0 &&
           search->stock.parts.part_of[part] == part);
    FormList cores = {0};
    if (!is_in_reach(search, part, value))
        return cores;

    if (search->stock.parts.size_of[part] <= search->table_cards) {
        const CoreTable *table = table_of(search, part, search->may_sketch);
        ValueHash hash = value_hash(value);
        if (!table || !table_may_hold(table, hash))
            return cores;
        if (table->slots)
            return table_cores_in(
                table, *table_find_slot(table, table_first_slot(table, hash), value, hash));
    }
    /* Deep in a large hand the same goal comes up again, so it is better found once, in full. */
    if (search->stock.parts.size_of[part] + 1 < search->stock.parts.hand.size)
        endings = ANY_ENDING;
    /* A list that sketches may have put in another order is kept apart. */
    unsigned key = part | ((ANY_ENDING ^ endings) << 1 | search->may_sketch) << MAX_CARDS;
    if (!search_recall(search, key, value, &cores)) {
        cores = gather(search, part, parts_cuts(&search->stock.parts, part), value, endings);
        search_remember(search, key, value, cores);
    }
    return cores;
}

FormList search_cores(Search *search, Part part, Fraction value) {
    return cores_ending_in(search, part, value, ANY_ENDING);
}

FormList search_cores_across(Search *search, const Cut *cut, Fraction value) {
    Part all = search->stock.parts.all;
    return is_in_reach(search, all, value)
               ? gather(search, all, (Cuts){cut, cut + 1}, value, ANY_ENDING)
               : (FormList){0};
}
