#include "check/trail.h"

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

void trail_free(Trail *trail) {
    free(trail->known);
    free(trail->members);
    free(trail->stops);
    hash_table_free(&trail->values);
    hash_table_free(&trail->marks);
}

size_t trail_size(const Trail *trail) {
    enum { NUMBERS_IN_A_SLOT = 4 };
    return trail->member_count + NUMBERS_IN_A_SLOT * (trail->marks.count + 2 * trail->known_count);
}

Index trail_find_value(const Trail *trail, Fraction value) {
    const uint64_t key[] = {(uint64_t)value.denominator, (uint64_t)value.numerator};
    const ValueSlot *slot = hash_table_find(&trail->values, SLOT_FORM(ValueSlot), key);
    return slot ? slot->index : NO_INDEX;
}

Index trail_value(Trail *trail, Fraction value) {
    ValueSlot slot = {{(uint64_t)value.denominator, (uint64_t)value.numerator},
                      trail_find_value(trail, value)};
    if (slot.index != NO_INDEX)
        return slot.index;
    slot.index = (Index)trail->known_count;
    if (!RESERVE(trail->known, trail->known_capacity, trail->known_count + 1) ||
        !hash_table_put(&trail->values, SLOT_FORM(ValueSlot), &slot)) {
        trail->out_of_memory = true;
        return NO_INDEX;
    }
    trail->known[trail->known_count++] = (Known){value, NO_INDEX, 0};
    return slot.index;
}

void holding_add(Holding *holding, Index value) {
    size_t at = holding->count++;
    for (; at > 0 && holding->values[at - 1] > value; at--)
        holding->values[at] = holding->values[at - 1];
    holding->values[at] = value;
}

bool trail_rest(const Trail *trail, Index stop, const Holding *used, Holding *rest) {
    const Member *member = trail->members + trail->stops[stop].first;
    size_t found = rest->count = 0;
    for (const Member *end = member + trail->stops[stop].count; member < end; member++) {
        if (found < used->count && used->values[found] == member->value)
            found++;
        else
            rest->values[rest->count++] = member->value;
    }
    return found == used->count;
}

void trail_add(Trail *trail, const Holding *holding, Stop stop, uint64_t kind) {
    uint64_t hash = hash_bytes(holding->values, holding->count * sizeof(Index), kind);
    if (trail->has_layouts)
        hash = hash_bytes(holding->laid, holding->count * sizeof(Index), hash);
    if (trail->out_of_memory || trail_marked(trail, hash) != NO_INDEX)
        return;
    if (!RESERVE(trail->stops, trail->stop_capacity, trail->stop_count + 1) ||
        !RESERVE(trail->members, trail->member_capacity, trail->member_count + holding->count)) {
        trail->out_of_memory = true;
        return;
    }
    Index index = (Index)trail->stop_count++;
    stop.first = (Index)trail->member_count;
    stop.count = (Index)holding->count;
    trail->stops[index] = stop;
    for (size_t i = 0; i < holding->count; i++) {
        Known *known = &trail->known[holding->values[i]];
        trail->members[trail->member_count] = (Member){holding->values[i], index, known->newest,
                                                       trail->has_layouts ? holding->laid[i] : 0};
        if (i == 0 || holding->values[i] != holding->values[i - 1]) {
            known->newest = (Index)trail->member_count;
            known->holders++;
        }
        trail->member_count++;
    }
    trail_mark(trail, hash, index);
}

void trail_position(const Trail *trail, const Holding *holding, Position *position) {
    position->count = holding->count;
    for (size_t i = 0; i < holding->count; i++)
        position->values[i] = trail->known[holding->values[i]].value;
    cards_sort(position);
}

void trail_position_at(const Trail *trail, Index stop, Position *position) {
    Holding none, all;
    none.count = 0;
    trail_rest(trail, stop, &none, &all);
    trail_position(trail, &all, position);
}

void trail_mark(Trail *trail, uint64_t hash, Index number) {
    trail->out_of_memory |=
        !hash_table_put(&trail->marks, SLOT_FORM(MarkSlot), &(MarkSlot){{hash | 1}, number});
}

Index trail_marked(const Trail *trail, uint64_t hash) {
    const MarkSlot *slot =
        hash_table_find(&trail->marks, SLOT_FORM(MarkSlot), &(uint64_t){hash | 1});
    return slot ? slot->number : NO_INDEX;
}
