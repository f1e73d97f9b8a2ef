/* The parts of one hand: their cuts and their tables. */
#include "solve/search.h"

#include <stdlib.h>

void search_begin(Search *search, const Puzzle *puzzle, bool first_only) {
    Hand *hand = &search->hand;
    *hand = (Hand){0};
    for (int i = 0; i < puzzle->hand.size; i++)
        if (puzzle->hand.cards[i] > 0)
            hand->cards[hand->size++] = puzzle->hand.cards[i];
    search->zeros = puzzle->hand.size - hand->size;
    search->rules = puzzle->rules;
    search->first_only = first_only;
    search->out_of_memory = false;
    /* At least half the hand, so the smaller side of any cut has a table. */
    search->table_cards = hand->size <= 4 ? 2 : hand->size == 5 ? 3 : MAX_TABLE_CARDS;
    search->all = (1U << hand->size) - 1;
    search->memo = (Memo){0};
    arena_reset(&search->arena);

    search->bound_of[0] = 1;
    for (unsigned set = 1; set <= search->all; set++) {
        int card = __builtin_ctz(set);
        unsigned others = set & (set - 1);
        int twin = 0;
        while (hand->cards[twin] != hand->cards[card] || search->part_of[others] >> twin & 1)
            twin++;
        search->part_of[set] = (uint8_t)(search->part_of[others] | 1U << twin);
        search->size_of[set] = (uint8_t)(search->size_of[others] + 1);
        search->bound_of[set] = search->bound_of[others] * (hand->cards[card] + 1);
        search->table_of[set] = NULL;
    }
}

void search_free(Search *search) {
    for (size_t i = 0; i < COUNT_OF(search->gathering); i++)
        free(search->gathering[i].forms);
    arena_free(&search->arena);
}

bool search_next_cut(const Search *search, Part part, Cut *cut) {
    for (Part small = cut->small; (small = (small - part) & part) != 0;) {
        Part large = search_rest(search, part, small);
        int surplus = search->size_of[large] - search->size_of[small];
        if (search->part_of[small] == small && (surplus > 0 || (surplus == 0 && small <= large))) {
            *cut = (Cut){small, large};
            return true;
        }
    }
    return false;
}

static Hand cards_of(const Search *search, Part part) {
    Hand cards = {0};
    for (Part rest = part; rest; rest &= rest - 1)
        cards.cards[cards.size++] = search->hand.cards[__builtin_ctz(rest)];
    return cards;
}

static const Table *find_or_build_table(Search *search, Part part) {
    TableRecipe recipe = {.cards = cards_of(search, part), .rules = search->rules};
    const Table *known = catalog_find(search->catalog, &recipe.cards, recipe.rules);
    if (known)
        return known;

    for (Cut cut = {0}; search_next_cut(search, part, &cut);) {
        TablePair split = {search_table(search, cut.small), search_table(search, cut.large)};
        if (!split.first || !split.second)
            return NULL;
        recipe.splits[recipe.split_count++] = split;
    }
    const Table *shared = catalog_add(search->catalog, &recipe);
    return shared ? shared : table_build(&recipe, &search->arena);
}

const Table *search_table(Search *search, Part part) {
    if (!search->table_of[part]) {
        search->table_of[part] = find_or_build_table(search, part);
        search->out_of_memory |= !search->table_of[part];
    }
    return search->table_of[part];
}
