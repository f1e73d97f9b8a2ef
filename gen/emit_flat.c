#include "emit_flat.h"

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

/* A hit's index has two bits for each operator. The last three lie within its word. */
static void emit_bans(void) {
    line(0, "/* By operator from the right, and the first that is banned: the hits to keep. */");
    line(0, "static const uint64_t KEPT_IN_WORD[3][OPERATOR_COUNT + 1] = {");
    for (int digit = 0; digit < 3; digit++) {
        uint64_t kept[OPERATOR_COUNT + 1] = {0};
        for (int banned = 0; banned <= OPERATOR_COUNT; banned++)
            for (int bit = 0; bit < 64; bit++)
                kept[banned] |= (uint64_t)((bit >> 2 * digit & 3) < banned) << bit;
        printf("    {");
        for (int banned = 0; banned <= OPERATOR_COUNT; banned++)
            printf("%#llxU, ", (unsigned long long)kept[banned]);
        puts("},");
    }
    line(0, "};");
}

static void emit_striking(int size) {
    line(size, "for (unsigned word = 0; search->bans_any && word < %d; word++) {", hit_words(size));
    for (int place = 1; place < size; place++) {
        int digit = size - 1 - place;
        if (digit < 3)
            line(size + 1, "hits[word] &= KEPT_IN_WORD[%d][first_banned(search, cards[card%d])];",
                 digit, place);
        else
            line(size + 1, "hits[word] *= (word >> %d & 3) < first_banned(search, cards[card%d]);",
                 2 * (digit - 3), place);
    }
    line(size, "}");
}

static void emit_last_cards(int size, bool chain) {
    int place = size - 2;
    emit_pick(size, size - 1, "unused");
    line(size, "finish(%d, needs%d, terms%d, %d, cards[card%d], cards[card%d], hits);", chain,
         place, place, states_after(place), place, place + 1);
    if (states_after(size) < 64)
        line(size, "hits[0] &= %#x;", (1U << states_after(size)) - 1);
    emit_striking(size);
    line(size, "if (!record_hits(search, hits, %d, order%d))", hit_words(size), size);
    line(size + 1, "return;");
}

static void emit_search(int size, bool chain) {
    line(0, "\nKERNEL_ATTRIBUTES static void %s_%d(FlatSearch *search) {", chain ? "chain" : "flat",
         size);
    emit_declarations(size);
    for (int place = 0; place < size - 1; place++) {
        line(place + 1,
             "for (unsigned left%d = next_cards(search, unused%d); left%d; left%d &= left%d - 1) {",
             place, place, place, place, place);
        emit_pick(place + 2, place, "left");
        line(place + 2, "unsigned unused%d = unused%d ^ 1U << card%d;", place + 1, place, place);
        if (place < size - 2)
            line(place + 2, "extend(%d, needs%d, terms%d, %d, cards[card%d], needs%d, terms%d);",
                 chain, place, place, states_after(place), place, place + 1, place + 1);
    }
    emit_last_cards(size, chain);
    for (int depth = size - 1; depth >= 0; depth--)
        line(depth, "}");
}

void emit_flat(void) {
    emit_bans();
    for (int size = MIN_CARDS; size <= MAX_CARDS; size++) {
        emit_search(size, false);
        emit_search(size, true);
    }
    line(0, "\nKERNEL_ATTRIBUTES static void search_any_hand(FlatSearch *search) {");
    line(1, "bool chain = rules_go_left_to_right(search->result->puzzle.rules);");
    line(1, "switch (search->result->puzzle.hand.size) {");
    for (int size = MIN_CARDS; size <= MAX_CARDS; size++)
        line(1, "case %d: (chain ? chain_%d : flat_%d)(search); break;", size, size, size);
    line(1, "default: break;");
    line(1, "}");
    line(0, "}");
}
