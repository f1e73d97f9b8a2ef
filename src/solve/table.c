#include "solve/table.h"

#include <stdlib.h>

/* Four different cards make at most 733 cores, so at most that many values. */
enum { MAX_ENTRIES = 1024, FILTER_BITS_PER_SLOT_LOG2 = 4 };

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

/* Copies the cores into the arena with those of equal value side by side, and indexes them. */
static const Table *index_cores(const Form *cores, size_t count, Arena *arena) {
    Table *table = arena_take_zeroed(arena, sizeof *table);
    if (!table)
        return NULL;
    table->shift = 64 - FILTER_BITS_PER_SLOT_LOG2 - 4;
    while (slot_count(table) < count + count / 3)
        table->shift--;
    table->filter = arena_take_zeroed(arena, slot_count(table) << FILTER_BITS_PER_SLOT_LOG2 >> 3);
    table->slots = arena_take_zeroed(arena, slot_count(table) * sizeof *table->slots);
    Form *grouped = arena_take(arena, count * sizeof *grouped);
    if (!table->filter || !table->slots || !grouped)
        return NULL;

    Entry entries[MAX_ENTRIES];
    uint16_t entry_of[MAX_ENTRIES];
    table->entries = entries;
    table->count = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t *slot = find_slot(table, cores[i].value);
        if (!*slot) {
            entries[table->count++] = (Entry){.value = cores[i].value};
            *slot = (uint16_t)table->count;
            uint64_t bit = value_hash(cores[i].value) >> table->shift;
            table->filter[bit / 64] |= (uint64_t)1 << bit % 64;
        }
        entry_of[i] = (uint16_t)(*slot - 1);
        entries[entry_of[i]].cores.count++;
    }

    size_t next_of[MAX_ENTRIES] = {0};
    for (size_t i = 0, start = 0; i < table->count; start += entries[i++].cores.count) {
        entries[i].cores.forms = grouped + start;
        next_of[i] = start;
    }
    for (size_t i = 0; i < count; i++)
        grouped[next_of[entry_of[i]]++] = cores[i];

    table->entries = arena_take(arena, table->count * sizeof *entries);
    if (!table->entries)
        return NULL;
    memcpy(table->entries, entries, table->count * sizeof *entries);
    return table;
}

static bool join_tables(const Table *lefts, const Table *rights, bool whole, FormBuffer *cores) {
    for (const Entry *left = lefts->entries; left < lefts->entries + lefts->count; left++) {
        for (const Entry *right = rights->entries; right < rights->entries + rights->count;
             right++) {
            for (Operator op = OP_ADD; op <= OP_DIVIDE; op++) {
                Fraction value = fraction_apply(left->value, op, right->value);
                if (value.numerator <= 0 || (whole && value.denominator != 1))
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
        joined = join_tables(split.first, split.second, recipe->whole, &cores);
        if (joined && split.first != split.second)
            joined = join_tables(split.second, split.first, recipe->whole, &cores);
    }
    const Table *table = joined ? index_cores(cores.forms, cores.count, arena) : NULL;
    free(cores.forms);
    return table;
}
