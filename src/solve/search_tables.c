/* Readies a search for a hand, and fetches the tables of its parts. */
#include "solve/search.h"

#include <stdlib.h>

void search_begin(Search *search, const Puzzle *puzzle, bool first_only) {
    Hand hand = {0};
    for (int i = 0; i < puzzle->hand.size; i++)
        if (puzzle->hand.cards[i] > 0)
            hand.cards[hand.size++] = puzzle->hand.cards[i];
    parts_begin(&search->parts, &hand);
    search->zeros = puzzle->hand.size - hand.size;
    search->rules = puzzle->rules;
    search->first_only = first_only;
    search->out_of_memory = false;
    /* At least half the hand, so the smaller side of any cut has a table. */
    search->table_cards = hand.size <= 4 ? 2 : hand.size == 5 ? 3 : MAX_TABLE_CARDS;
    hash_table_free(&search->memo);
    arena_reset(&search->arena);

    search->bound_of[0] = 1;
    for (unsigned set = 1; set <= search->parts.all; set++) {
        search->bound_of[set] =
            search->bound_of[set & (set - 1)] * (hand.cards[__builtin_ctz(set)] + 1);
        search->table_of[set] = NULL;
    }
}

void search_free(Search *search) {
    for (size_t i = 0; i < COUNT_OF(search->gathering); i++)
        free(search->gathering[i].forms);
    hash_table_free(&search->memo);
    arena_free(&search->arena);
}

static const Table *find_or_build_table(Search *search, Part part) {
    TableRecipe recipe = {.cards = parts_cards(&search->parts, part), .rules = search->rules};
    uint64_t key = catalog_key(&recipe.cards, rules_arithmetic(search->rules));
    const Table *known = catalog_find(search->catalog, key);
    if (known)
        return known;

    for (Cut cut = {0}; parts_next_cut(&search->parts, part, &cut);) {
        TablePair split = {search_table(search, cut.small), search_table(search, cut.large)};
        if (!split.first || !split.second)
            return NULL;
        recipe.splits[recipe.split_count++] = split;
    }
    return catalog_add(search->catalog, key, table_build, &recipe, &search->arena);
}

const Table *search_table(Search *search, Part part) {
    if (!search->table_of[part]) {
        search->table_of[part] = find_or_build_table(search, part);
        search->out_of_memory |= !search->table_of[part];
    }
    return search->table_of[part];
}

typedef struct {
    uint64_t key[3];
    FormList cores;
} MemoSlot;

bool search_recall(const Search *search, unsigned part, Fraction value, FormList *cores) {
    const uint64_t key[] = {part, (uint64_t)value.numerator, (uint64_t)value.denominator};
    const MemoSlot *known = hash_table_find(&search->memo, SLOT_FORM(MemoSlot), key);
    if (known)
        *cores = known->cores;
    return known;
}

void search_remember(Search *search, unsigned part, Fraction value, FormList cores) {
    MemoSlot slot = {{part, (uint64_t)value.numerator, (uint64_t)value.denominator}, cores};
    search->out_of_memory |= !hash_table_put(&search->memo, SLOT_FORM(MemoSlot), &slot);
}
