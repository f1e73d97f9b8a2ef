#include "solve/bracket/stock.h"

#include "base/hash.h"

#include <stdlib.h>

/* A table of four cards costs about as much as this many hands lose by having only its sketch. */
enum { USES_THAT_PAY = 4 };

void stock_begin(Stock *stock, const Hand *hand, Rules rules) {
    parts_begin(&stock->parts, hand);
    stock->rules = rules;
    for (Part part = 1; part <= stock->parts.all; part++) {
        stock->table_of[part] = stock->lookup_of[part] = NULL;
        stock->is_shared[part] = false;
    }
    arena_reset(&stock->arena);
}

void stock_free(Stock *stock) {
    free(stock->scratch.forms);
    arena_free(&stock->arena);
}

size_t stock_bytes(const Stock *stock) {
    return stock->arena.bytes + stock->scratch.capacity * sizeof(Form);
}

/* Counts one more use. A tally starts again when other cards take its place. */
static bool is_regular(Stock *stock, uint64_t key) {
    uint64_t hash = hash_quick(key);
    uint32_t *tally = &stock->tallies[hash >> (64 - TALLIES_LOG2)];
    uint32_t at_zero = (uint32_t)(hash >> 16) / USES_THAT_PAY * USES_THAT_PAY;
    if (*tally == at_zero + USES_THAT_PAY - 1)
        return true;
    *tally = (*tally - at_zero < USES_THAT_PAY ? *tally : at_zero) + 1;
    return false;
}

static uint64_t key_of(const Stock *stock, const Hand *cards) {
    return catalog_key(cards, rules_arithmetic(stock->rules));
}

/* Should the catalog just have filled up, it stays full, and so nothing shared can point here. */
static const CoreTable *take(Stock *stock, Part part, const CoreTable *table, bool is_shared) {
    stock->is_shared[part] = table && is_shared;
    return stock->table_of[part] = stock->lookup_of[part] = table;
}

static const CoreTable *build(Stock *stock, Part part, bool is_shared);

/* A shared table may point only into others that are. */
static bool provide_side(Stock *stock, Part side, bool is_shared) {
    if (!is_shared || stock->is_shared[side])
        return stock_table(stock, side, false);
    Hand cards = parts_cards(&stock->parts, side);
    const CoreTable *known = catalog_find(stock->catalog, key_of(stock, &cards));
    return take(stock, side, known ? known : build(stock, side, true), true);
}

static const CoreTable *build(Stock *stock, Part part, bool is_shared) {
    const Hand cards = parts_cards(&stock->parts, part);
    const Cuts cuts = parts_cuts(&stock->parts, part);
    for (const Cut *cut = cuts.first; cut < cuts.end; cut++)
        if (!provide_side(stock, cut->small, is_shared) ||
            !provide_side(stock, cut->large, is_shared))
            return NULL;
    FormBuffer *cores = &stock->scratch;
    if (!RESERVE(cores->forms, cores->capacity, 1))
        return NULL;
    cores->forms[0] = form_card(cards.cards[0]);
    cores->count = cards.size == 1;
    for (const Cut *cut = cuts.first; cut < cuts.end; cut++)
        if (!tables_join(stock->table_of[cut->small], stock->table_of[cut->large], stock->rules,
                         cores))
            return NULL;
    return is_shared ? catalog_add(stock->catalog, key_of(stock, &cards), table_build, cores,
                                   &stock->arena)
                     : table_build(cores, &stock->arena);
}

const CoreTable *stock_provide(Stock *stock, Part part, bool may_sketch) {
    Hand cards = parts_cards(&stock->parts, part);
    uint64_t key = key_of(stock, &cards);
    const CoreTable *known = catalog_find(stock->catalog, key);
    if (known)
        return take(stock, part, known, true);
    bool was_counted = stock->lookup_of[part];
    bool pays = !was_counted && !catalog_is_full(stock->catalog) &&
                (hand_is_listed(&stock->parts.hand) || is_regular(stock, key));
    if (!pays && may_sketch && cards.size > 2)
        return stock->lookup_of[part] = table_sketch(&cards, stock->rules, &stock->arena);
    return take(stock, part, build(stock, part, pays), pays);
}
