/* Writes the flat search for each hand size as nested loops: see src/solve/flat_search.h. */
#include "emit.h"

#include "core/solution.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2) static void line(int depth, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("%*s", 4 * depth, "");
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}

/* The first card is played as `0 + card`, so of its four states only the first counts. */
static int states_after(int cards) {
    return cards == 0 ? 1 : 1 << 2 * (cards - 1);
}

static int hit_words(int size) {
    return (states_after(size) + 63) / 64;
}

static void emit_declarations(int size) {
    line(1, "const uint16_t *cards = search->result->puzzle.hand.cards;");
    line(1, "Lane needs0[8] = {(Lane)search->result->puzzle.target}, terms0[8] = {0};");
    for (int played = 1; played <= size - 2; played++) {
        int lanes = states_after(played) < 8 ? 8 : states_after(played);
        line(1, "_Alignas(32) Lane needs%d[%d] = {0}, terms%d[%d] = {0};", played, lanes, played,
             lanes);
    }
    line(1, "uint64_t hits[%d];", hit_words(size) < 2 ? 2 : hit_words(size));
    line(1, "const unsigned unused0 = %#x, order0 = 0;", (1U << size) - 1);
}

static void emit_pick(int depth, int place, const char *from) {
    line(depth, "unsigned card%d = (unsigned)__builtin_ctz(%s%d);", place, from, place);
    line(depth, "unsigned order%d = order%d | card%d << %d;", place + 1, place, place,
         PLACE_BITS * place);
}

static void emit_last_cards(int size) {
    int place = size - 2;
    emit_pick(size, size - 1, "unused");
    line(size, "finish(needs%d, terms%d, %d, cards[card%d], cards[card%d], hits);", place, place,
         states_after(place), place, place + 1);
    if (states_after(size) < 64)
        line(size, "hits[0] &= %#x;", (1U << states_after(size)) - 1);
    line(size, "if (!flat_record(search, hits, %d, order%d))", hit_words(size), size);
    line(size + 1, "return;");
}

static void emit_search(int size) {
    line(0, "\nKERNEL_ATTRIBUTES static void search_%d(FlatSearch *search) {", size);
    emit_declarations(size);
    for (int place = 0; place < size - 1; place++) {
        line(
            place + 1,
            "for (unsigned left%d = flat_choices(search, unused%d); left%d; left%d &= left%d - 1) {",
            place, place, place, place, place);
        emit_pick(place + 2, place, "left");
        line(place + 2, "unsigned unused%d = unused%d ^ 1U << card%d;", place + 1, place, place);
        if (place < size - 2)
            line(place + 2, "extend(needs%d, terms%d, %d, cards[card%d], needs%d, terms%d);", place,
                 place, states_after(place), place, place + 1, place + 1);
    }
    emit_last_cards(size);
    for (int depth = size - 1; depth >= 0; depth--)
        line(depth, "}");
}

void emit_kernels(void) {
    for (int size = MIN_CARDS; size <= MAX_CARDS; size++)
        emit_search(size);
    line(0, "\nKERNEL_ATTRIBUTES static void search_any_size(FlatSearch *search) {");
    line(1, "switch (search->result->puzzle.hand.size) {");
    for (int size = MIN_CARDS; size <= MAX_CARDS; size++)
        line(1, "case %d: search_%d(search); break;", size, size);
    line(1, "default: break;");
    line(1, "}");
    line(0, "}");
}
