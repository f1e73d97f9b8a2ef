#include "check/steps/history.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    uint64_t key[2]; /* the denominator first, since it is never 0 */
    Index index;
} ValueSlot;

/* Two of a few million hashes are the same in about one search in a million. */
typedef struct {
    uint64_t key[1];
    Index number;
} MarkSlot;

void history_free(History *history) {
    free(history->known);
    free(history->members);
    free(history->states);
    hash_table_free(&history->values);
    hash_table_free(&history->marks);
}

size_t history_size(const History *history) {
    enum { NUMBERS_IN_A_SLOT = 4 };
    return history->member_count +
           NUMBERS_IN_A_SLOT * (history->marks.count + 2 * history->known_count);
}

Index history_find_value(const History *history, Fraction value) {
    const uint64_t key[] = {(uint64_t)value.denominator, (uint64_t)value.numerator};
    const ValueSlot *slot = hash_table_find(&history->values, SLOT_FORM(ValueSlot), key);
    return slot ? slot->index : NO_INDEX;
}

Index history_value(History *history, Fraction value) {
    ValueSlot slot = {{(uint64_t)value.denominator, (uint64_t)value.numerator},
                      history_find_value(history, value)};
    if (slot.index != NO_INDEX)
        return slot.index;
    slot.index = (Index)history->known_count;
    if (!RESERVE(history->known, history->known_capacity, history->known_count + 1) ||
        !hash_table_put(&history->values, SLOT_FORM(ValueSlot), &slot)) {
        history->out_of_memory = true;
        return NO_INDEX;
    }
    history->known[history->known_count++] = (Known){value, NO_INDEX, 0};
    return slot.index;
}

void holding_add(Holding *holding, Index value) {
    size_t at = holding->count++;
    for (; at > 0 && holding->values[at - 1] > value; at--)
        holding->values[at] = holding->values[at - 1];
    holding->values[at] = value;
}

bool history_rest(const History *history, Index state, const Holding *used, Holding *rest) {
    const Member *member = history->members + history->states[state].first;
    size_t found = rest->count = 0;
    for (const Member *end = member + history->states[state].count; member < end; member++) {
        if (found < used->count && used->values[found] == member->value)
            found++;
        else
            rest->values[rest->count++] = member->value;
    }
    return found == used->count;
}

void history_add(History *history, const Holding *holding, State state, uint64_t kind) {
    uint64_t hash = hash_bytes(holding->values, holding->count * sizeof(Index), kind);
    if (history->has_layouts)
        hash = hash_bytes(holding->laid, holding->count * sizeof(Index), hash);
    if (history->out_of_memory || history_marked(history, hash) != NO_INDEX)
        return;
    if (!RESERVE(history->states, history->state_capacity, history->state_count + 1) ||
        !RESERVE(history->members, history->member_capacity,
                 history->member_count + holding->count)) {
        history->out_of_memory = true;
        return;
    }
    Index index = (Index)history->state_count++;
    state.first = (Index)history->member_count;
    state.count = (Index)holding->count;
    history->states[index] = state;
    for (size_t i = 0; i < holding->count; i++) {
        Known *known = &history->known[holding->values[i]];
        history->members[history->member_count] = (Member){
            holding->values[i], index, known->newest, history->has_layouts ? holding->laid[i] : 0};
        if (i == 0 || holding->values[i] != holding->values[i - 1]) {
            known->newest = (Index)history->member_count;
            known->holders++;
        }
        history->member_count++;
    }
    history_mark(history, hash, index);
}

void history_position(const History *history, const Holding *holding, Position *position) {
    position->count = holding->count;
    for (size_t i = 0; i < holding->count; i++)
        position->values[i] = history->known[holding->values[i]].value;
    cards_sort(position);
}

void history_position_at(const History *history, Index state, Position *position) {
    Holding none, all;
    none.count = 0;
    history_rest(history, state, &none, &all);
    history_position(history, &all, position);
}

void history_mark(History *history, uint64_t hash, Index number) {
    history->out_of_memory |=
        !hash_table_put(&history->marks, SLOT_FORM(MarkSlot), &(MarkSlot){{hash | 1}, number});
}

Index history_marked(const History *history, uint64_t hash) {
    const MarkSlot *slot =
        hash_table_find(&history->marks, SLOT_FORM(MarkSlot), &(uint64_t){hash | 1});
    return slot ? slot->number : NO_INDEX;
}
