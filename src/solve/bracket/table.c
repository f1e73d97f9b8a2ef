#include "solve/bracket/table.h"

#include "solve/shared/kernel.h"

#include <assert.h>
#include <math.h>

/* Of four different cards. A sketch goes through some of their expressions in several orders. */
enum { MOST_CORES = 733, MOST_SKETCHED = 1875 };

static CoreTable *new_table(int filter_bits_log2, Arena *arena) {
    CoreTable *table =
        arena_take_zeroed(arena, sizeof *table + ((size_t)1 << filter_bits_log2) / 8);
    if (table)
        table->shift = 32 - filter_bits_log2;
    return table;
}

static void let_pass(CoreTable *table, ValueHash hash) {
    uint32_t bit = hash >> table->shift;
    table->filter[bit / 32] |= 1U << bit % 32;
}

/* Copies the cores into the arena with those of equal value side by side, and indexes them. */
const void *table_build(const void *form_buffer, Arena *arena) {
    const Form *cores = ((const FormBuffer *)form_buffer)->forms;
    const size_t count = ((const FormBuffer *)form_buffer)->count;
    assert(count <= MOST_CORES);
    int slots_log2 = FEWEST_FILTER_BITS_LOG2 - FILTER_BITS_PER_SLOT_LOG2;
    while ((size_t)1 << slots_log2 < count + count / 3)
        slots_log2++;
    CoreTable *table = new_table(slots_log2 + FILTER_BITS_PER_SLOT_LOG2, arena);
    uint16_t *slots = arena_take_zeroed(arena, sizeof *slots << slots_log2);
    Form *grouped = arena_take(arena, count * sizeof *grouped);
    if (!table || !slots || !grouped)
        return NULL;

    /* At first a slot leads to the core as it was given. The first of each value stands for all. */
    struct {
        uint16_t *slot;
        uint16_t leader; /* the first core with the same value */
        uint16_t next;   /* these three are of a leader's group: its next free place, */
        uint8_t left;    /* how many are yet to be placed, */
        uint8_t needs;   /* and what they could need */
    } of[MOST_CORES];
    table->first = cores;
    table->slots = slots;
    for (size_t i = 0; i < count; i++) {
        ValueHash hash = value_hash(cores[i].value);
        uint16_t *slot = table_likely_slot(table, table_first_slot(table, hash), hash);
        slot = table_find_slot(table, slot, cores[i].value, hash);
        *slot = *slot ? *slot : (uint16_t)(table_tag(table, hash) + i + 1);
        let_pass(table, hash);
        of[i].slot = slot;
        of[i].leader = (uint16_t)((*slot & SLOT_INDEX) - 1);
        of[i].left = of[i].needs = 0;
        of[of[i].leader].left++;
        of[of[i].leader].needs |= (uint8_t)needs_of_partner(&cores[i]);
    }
    for (size_t i = 0, end = 0; i < count; end += of[i++].left) {
        of[i].next = (uint16_t)end;
        *of[i].slot = (uint16_t)((*of[i].slot & ~SLOT_INDEX) + of[of[i].leader].next + 1);
    }
    for (size_t i = 0; i < count; i++) {
        Form *core = &grouped[of[of[i].leader].next++];
        *core = cores[i];
        core->alike = of[of[i].leader].left--;
        core->needs = of[of[i].leader].needs;
    }
    table->first = grouped;
    table->end = grouped + count;
    return table;
}

static FormList all_cores(const CoreTable *table) {
    return (FormList){table->first, (size_t)(table->end - table->first)};
}

bool tables_join(const CoreTable *first, const CoreTable *second, Rules rules, FormBuffer *cores) {
    if (!RESERVE(cores->forms, cores->capacity, MOST_CORES))
        return false;
    forms_join_all(all_cores(first), all_cores(second), rules, cores);
    if (first != second)
        forms_join_all(all_cores(second), all_cores(first), rules, cores);
    return true;
}

/* Every value of a set of the cards, with no sign, and with many repeats. Returns the end. */
static Ratio *list_values(const Hand *cards, unsigned set, Rules rules, Ratio *out) {
    unsigned others = set & (set - 1);
    if (!others)
        *out++ = (Ratio){cards->cards[__builtin_ctz(set)], 1};
    for (unsigned side = others; side; side = (side - 1) & others) {
        Ratio as[75], bs[75];
        const Ratio *a_end = list_values(cards, side, rules, as);
        const Ratio *b_end = list_values(cards, set ^ side, rules, bs);
        for (const Ratio *a = as; a < a_end; a++) {
            for (const Ratio *b = bs; b < b_end; b++) {
                double left = a->above * b->below, right = b->above * a->below;
                double below = a->below * b->below;
                out[0] = (Ratio){left + right, below};
                out[1] = (Ratio){fabs(left - right), below};
                out[2] = (Ratio){a->above * b->above, below};
                out[3] = (Ratio){left, right};
                out[4] = (Ratio){right, left};
                out += rules_allow(rules, OP_DIVIDE) ? 5 : rules_operator_count(rules);
            }
        }
    }
    return out;
}

const CoreTable *table_sketch(const Hand *cards, Rules rules, Arena *arena) {
    /* Each value that passes in vain costs a search, so the filter is large. */
    CoreTable *table = new_table(4 + 3 * cards->size, arena);
    Ratio values[MOST_SKETCHED];
    const Ratio *end = list_values(cards, (1U << cards->size) - 1, rules, values);
    for (const Ratio *value = values; table && value < end; value++)
        let_pass(table, quotient_hash(value->above / value->below));
    return table;
}
