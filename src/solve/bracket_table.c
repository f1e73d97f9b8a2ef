#include "solve/bracket_table.h"

#include <assert.h>
#include <stdlib.h>

/* Gives each value an entry, in `table->entries`, that counts its cores. */
static void count_values(CoreTable *table, const Form *cores, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t hash = value_hash(cores[i].value);
        uint16_t *slot = table_find_slot(table, cores[i].value, hash);
        if (!*slot) {
            table->entries[table->count++] = (Entry){.value = cores[i].value};
            *slot = (uint16_t)table->count;
            uint64_t bit = hash >> table->shift;
            table->filter[bit / 64] |= (uint64_t)1 << bit % 64;
        }
        table->entries[*slot - 1].cores.count++;
    }
}

/* Copies the cores into the arena with those of equal value side by side, and indexes them. */
static const CoreTable *index_cores(const Form *cores, size_t count, Arena *arena) {
    assert(count <= 733); /* of four different cards */
    CoreTable *table = arena_take_zeroed(arena, sizeof *table);
    if (!table)
        return NULL;
    table->shift = 64 - FILTER_BITS_PER_SLOT_LOG2 - 4;
    while (table_slot_count(table) < count + count / 3)
        table->shift--;
    table->filter =
        arena_take_zeroed(arena, table_slot_count(table) << FILTER_BITS_PER_SLOT_LOG2 >> 3);
    table->slots = arena_take_zeroed(arena, table_slot_count(table) * sizeof *table->slots);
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
        Fraction value = cores[i].value;
        FormList *list =
            &table->entries[*table_find_slot(table, value, value_hash(value)) - 1].cores;
        grouped[(size_t)(list->forms - grouped) + list->count++] = cores[i];
    }
    return table;
}

static bool join_tables(const CoreTable *lefts, const CoreTable *rights, Rules rules,
                        FormBuffer *cores) {
    for (const Entry *left = lefts->entries; left < lefts->entries + lefts->count; left++) {
        for (const Entry *right = rights->entries; right < rights->entries + rights->count;
             right++) {
            for (Operator op = OP_ADD; rules_allow(rules, op); op++) {
                if (op == OP_DIVIDE && !rules_allow_fractions(rules) &&
                    left->value.numerator % right->value.numerator != 0)
                    continue;
                if (fraction_apply_unreduced(left->value, op, right->value).numerator <= 0)
                    continue;
                if (!forms_join_cores(left->cores, op, right->cores, (Fraction){0}, cores))
                    return false;
            }
        }
    }
    return true;
}

const void *table_build(const void *table_recipe, Arena *arena) {
    const TableRecipe *recipe = table_recipe;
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
    const CoreTable *table = joined ? index_cores(cores.forms, cores.count, arena) : NULL;
    free(cores.forms);
    return table;
}
