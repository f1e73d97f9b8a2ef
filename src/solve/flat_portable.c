/* The flat kernel in plain C, for any processor and any hand. */
#include "solve/flat_search.h"

typedef int64_t Lane;
#define KERNEL_ATTRIBUTES

KERNEL_HELPER void extend(const Lane *needs, const Lane *terms, size_t count, Lane card,
                          Lane *next_needs, Lane *next_terms) {
    for (size_t i = 0; i < count; i++, next_needs += 4, next_terms += 4) {
        next_needs[OP_ADD] = next_needs[OP_SUBTRACT] = needs[i] - terms[i];
        next_needs[OP_MULTIPLY] = next_needs[OP_DIVIDE] = needs[i];
        next_terms[OP_ADD] = card;
        next_terms[OP_SUBTRACT] = -card;
        next_terms[OP_MULTIPLY] = terms[i] * card;
        next_terms[OP_DIVIDE] = terms[i] / card;
    }
}

KERNEL_HELPER uint64_t last_step(Lane need, Lane term, Lane card) {
    /* Asks whether term / card is `need` without dividing. |need * card| is at most 10^18. */
    Lane rest = term - need * card;
    bool divides = (uint64_t)(term < 0 ? -rest : rest) < (uint64_t)card;
    return (uint64_t)(need - term == card) << OP_ADD |
           (uint64_t)(term - need == card) << OP_SUBTRACT |
           (uint64_t)(term * card == need) << OP_MULTIPLY | (uint64_t)divides << OP_DIVIDE;
}

KERNEL_HELPER void finish(const Lane *needs, const Lane *terms, size_t count, Lane card,
                          Lane last_card, uint64_t *hits) {
    for (size_t first = 0; first < count; first += 4) {
        uint64_t word = 0;
        for (size_t i = 0; i < 4; i++) {
            Lane need = needs[first + i];
            Lane term = terms[first + i];
            uint64_t bits = last_step(need - term, card, last_card) << 4 * OP_ADD |
                            last_step(need - term, -card, last_card) << 4 * OP_SUBTRACT |
                            last_step(need, term * card, last_card) << 4 * OP_MULTIPLY |
                            last_step(need, term / card, last_card) << 4 * OP_DIVIDE;
            word |= bits << 16 * i;
        }
        *hits++ = word;
    }
}

#include "generated/flat_kernels.inc"

void flat_search_portable(FlatSearch *search) {
    search_any_size(search);
}
