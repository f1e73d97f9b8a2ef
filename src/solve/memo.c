#include "solve/memo.h"

#include "base/hash.h"

enum { FIRST_BITS = 7 };

typedef struct MemoSlot {
    Fraction value;
    FormList cores;
    unsigned part; /* 0 in an empty slot */
} MemoSlot;

static MemoSlot *find_slot(const Memo *memo, unsigned part, Fraction value) {
    uint64_t hash = hash_quick((uint64_t)value.numerator << 16 | part);
    size_t at = (size_t)(hash_quick(hash + (uint64_t)value.denominator) >> (64 - memo->bits));
    for (;; at = (at + 1) & (((size_t)1 << memo->bits) - 1)) {
        MemoSlot *slot = &memo->slots[at];
        if (!slot->part || (slot->part == part && fraction_equals(slot->value, value)))
            return slot;
    }
}

bool memo_find(const Memo *memo, unsigned part, Fraction value, FormList *cores) {
    if (!memo->slots)
        return false;
    const MemoSlot *slot = find_slot(memo, part, value);
    *cores = slot->cores;
    return slot->part != 0;
}

static bool grow(Memo *memo, Arena *arena) {
    Memo larger = {.count = memo->count, .bits = memo->slots ? memo->bits + 1 : FIRST_BITS};
    larger.slots = arena_take_zeroed(arena, sizeof(MemoSlot) << larger.bits);
    if (!larger.slots)
        return false;
    for (size_t i = 0; memo->slots && i < (size_t)1 << memo->bits; i++)
        if (memo->slots[i].part)
            *find_slot(&larger, memo->slots[i].part, memo->slots[i].value) = memo->slots[i];
    *memo = larger;
    return true;
}

bool memo_add(Memo *memo, unsigned part, Fraction value, FormList cores, Arena *arena) {
    if (2 * (memo->count + 1) > (size_t)1 << memo->bits && !grow(memo, arena))
        return false;
    *find_slot(memo, part, value) = (MemoSlot){value, cores, part};
    memo->count++;
    return true;
}
