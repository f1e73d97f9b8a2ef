#include "solve/table.h"

#include <assert.h>
#include <stdlib.h>

enum { FILTER_BITS_PER_SLOT_LOG2 = 4 };

/* With equal quotients the cross products differ by far less than 2^64, so wrapping is harmless. */
static bool same_value(Fraction a, Fraction b) {
    return (uint64_t)a.numerator * (uint64_t)b.denominator ==
               (uint64_t)b.numerator * (uint64_t)a.denominator &&
           value_hash(a) == value_hash(b);
}

static size_t slot_count(const Table *table) {
    return (size_t)1 << (64 - table->shift - FILTER_BITS_PER_SLOT_LOG2);
}

/* The slot that holds `value`, or the empty one where it belongs. */
static uint16_t *find_slot(const Table *table, Fraction value) {
    size_t at = (size_t)(value_hash(value) >> table->shift >> FILTER_BITS_PER_SLOT_LOG2);
    while (table->slots[at] && !same_value(table->entries[table->slots[at] - 1].value, value))
        at = (at + 1) & (slot_count(table) - 1);
    return &table->slots[at];
}

const Entry *table_probe(const Table *table, Fraction value) {
    uint16_t slot = *find_slot(table, value);
    return slot ? &table->entries[slot - 1] : NULL;
}

/* Gives each value an entry, in `table->entries`, that counts its cores. */
static void count_values(Table *table, const Form *cores, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint16_t *slot = find_slot(table, cores[i].value);
        if (!*slot) {
            table->entries[table->count++] = (Entry){.value = cores[i].value};
            *slot = (uint16_t)table->count;
            uint64_t bit = value_hash(cores[i].value) >> table->shift;
            table->filter[bit / 64] |= (uint64_t)1 << bit % 64;
        }
        table->entries[*slot - 1].cores.count++;
    }
}

/* Copies the cores into the arena with those of equal value side by side, and indexes them. */
static const Table *index_cores(const Form *cores, size_t count, Arena *arena) {
    assert(count <= 733); /* of four different cards */
    Table *table = arena_take_zeroed(arena, sizeof *table);
    if (!table)
        return NULL;
    table->shift = 64 - FILTER_BITS_PER_SLOT_LOG2 - 4;
    while (slot_count(table) < count + count / 3)
        table->shift--;
    table->filter = arena_take_zeroed(arena, slot_count(table) << FILTER_BITS_PER_SLOT_LOG2 >> 3);
    table->slots = arena_take_zeroed(arena, slot_count(table) * sizeof *table->slots);
    Form *grouped = arena_take(arena, count * sizeof *grouped);
    table->entries = arena_take(arena, count * sizeof *table->entries);
    if (!table->filter || !table->slots || !grouped || !table->entries)
        return NULL;
    count_values(table, cores, count);
    arena_give_back(arena, (count - table->count) * sizeof *table->entries);

    for (size_t i = 0, start = 0; i < table->count; i++) {
        FormList *list = &table->entries[i].cores;
        list->forms = grouped + start;
        start += list->count;
        list->count = 0;
    }
    for (size_t i = 0; i < count; i++) {
        FormList *list = &table->entries[*find_slot(table, cores[i].value) - 1].cores;
        grouped[(size_t)(list->forms - grouped) + list->count++] = cores[i];
    }
    return table;
}

static bool join_tables(const Table *lefts, const Table *rights, Rules rules, FormBuffer *cores) {
    for (const Entry *left = lefts->entries; left < lefts->entries + lefts->count; left++) {
        for (const Entry *right = rights->entries; right < rights->entries + rights->count;
             right++) {
            for (Operator op = OP_ADD; rules_allow(rules, op); op++) {
                if (op == OP_DIVIDE && !rules_allow_fractions(rules) &&
                    left->value.numerator % right->value.numerator != 0)
                    continue;
                Fraction value = fraction_apply(left->value, op, right->value);
                if (value.numerator <= 0)
                    continue;
                if (!forms_join_cores(left->cores, op, right->cores, value, cores))
                    return false;
            }
        }
    }
    return true;
}

const Table *table_build(const TableRecipe *recipe, Arena *arena) {
    if (recipe->cards.size == 1) {
        Form card = form_card(recipe->cards.cards[0]);
        return index_cores(&card, 1, arena);
    }
    FormBuffer cores = {0};
    bool joined = true;
    for (size_t i = 0; joined && i < recipe->split_count; i++) {
        TablePair split = recipe->splits[i];
        joined = join_tables(split.first, split.second, recipe->rules, &cores);
        if (joined && split.first != split.second)
            joined = join_tables(split.second, split.first, recipe->rules, &cores);
    }
    const Table *table = joined ? index_cores(cores.forms, cores.count, arena) : NULL;
    free(cores.forms);
    return table;
}
