/* Remembers the cores already found for a part of the hand and a value. */
#ifndef SOLVE_MEMO_H
#define SOLVE_MEMO_H

#include "base/memory.h"
#include "solve/form.h"

/* Starts as all zeros, and lives in the arena given to memo_add. */
typedef struct {
    struct MemoSlot *slots;
    size_t count;
    int bits; /* there are 2^bits slots */
} Memo;

bool memo_find(const Memo *memo, unsigned part, Fraction value, FormList *cores);

/* False when memory runs out. */
bool memo_add(Memo *memo, unsigned part, Fraction value, FormList cores, Arena *arena);

#endif
