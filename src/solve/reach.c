#include "solve/reach.h"

#include "base/number.h"
#include "solve/parts.h"
#include "solve/reach_direct.h"
#include "solve/reach_marks.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_CUTS = 1 << (MAX_REACH_SIZE - 1) };

struct Reach {
    Catalog *catalog;
    Catalog *own_catalog;
    Parts parts;
    Rules rules;
    int32_t high;
    const Values *values_of[1 << MAX_REACH_SIZE];
    ValuesDraft draft;
    Arena overflow;
    uint8_t *bytes;
    size_t byte_capacity;
};

Reach *reach_new(Catalog *shared) {
    Reach *reach = calloc(1, sizeof *reach);
    if (reach && !(reach->catalog = shared ? shared : (reach->own_catalog = catalog_new()))) {
        free(reach);
        return NULL;
    }
    return reach;
}

void reach_free(Reach *reach) {
    if (!reach)
        return;
    catalog_free(reach->own_catalog);
    values_draft_free(&reach->draft);
    arena_free(&reach->overflow);
    free(reach->bytes);
    free(reach);
}

size_t reach_bytes(const Reach *reach) {
    return reach ? sizeof *reach + catalog_bytes(reach->own_catalog) +
                       values_draft_bytes(&reach->draft) + reach->overflow.bytes +
                       reach->byte_capacity
                 : 0;
}

/* Limits are rounded up to one of a few, so that more hands can share a table. */
static Pruning pruning_for(const Reach *reach, unsigned *kind) {
    static const uint64_t TARGETS[] = {1023, 10000, HIGHEST_REACH};
    static const uint64_t CARDS[] = {RANKS, 100, HAND24_MAX_CARD};
    const Hand *hand = &reach->parts.hand;
    unsigned target = 0, card = 0;
    while (target + 1 < COUNT_OF(TARGETS) && TARGETS[target] < (uint64_t)reach->high)
        target++;
    while (card + 1 < COUNT_OF(CARDS) && CARDS[card] < hand->cards[hand->size - 1])
        card++;
    enum { TARGET_LIMITS = COUNT_OF(TARGETS), CARD_LIMITS = COUNT_OF(CARDS) };
    _Static_assert(ARITHMETIC_COUNT * TARGET_LIMITS * CARD_LIMITS <= 1 << CATALOG_KIND_BITS,
                   "the rules and both limits fit a key");
    *kind = (*kind * TARGET_LIMITS + target) * CARD_LIMITS + card;
    return (Pruning){TARGETS[target], CARDS[card]};
}

static const Values *values_of(Reach *reach, Part part);

/* False when memory runs out. */
static bool list_cuts(Reach *reach, Part part, ValuesCut *cuts, size_t *count) {
    const Parts *parts = &reach->parts;
    *count = 0;
    for (Cut cut = {0}; parts_next_cut(parts, part, &cut);) {
        bool is_card = parts->size_of[cut.small] == 1;
        if (!is_card && rules_go_left_to_right(reach->rules))
            continue;
        ValuesCut sides = {values_of(reach, cut.small), values_of(reach, cut.large),
                           is_card ? parts->hand.cards[__builtin_ctz(cut.small)] : -1};
        if (!sides.small || !sides.large)
            return false;
        cuts[(*count)++] = sides;
        if (parts->size_of[cut.large] == 1) /* either card may come second */
            cuts[(*count)++] =
                (ValuesCut){sides.large, sides.small, parts->hand.cards[__builtin_ctz(cut.large)]};
    }
    return true;
}

static const Values *find_or_build(Reach *reach, Part part) {
    Hand cards = parts_cards(&reach->parts, part);
    unsigned kind = rules_arithmetic(reach->rules);
    Pruning pruning = cards.size == MAX_REACH_SIZE - 1 ? pruning_for(reach, &kind) : (Pruning){0};
    uint64_t key = catalog_key(&cards, kind);
    const Values *known = catalog_find(reach->catalog, key);
    if (known)
        return known;
    ValuesCut cuts[MAX_CUTS];
    size_t count;
    if (!list_cuts(reach, part, cuts, &count))
        return NULL;
    reach->draft.rules = reach->rules;
    reach->draft.pruning = pruning;
    if (!values_draft(&reach->draft, cards.cards[0], cuts, count))
        return NULL;
    return catalog_add(reach->catalog, key, values_build, &reach->draft, &reach->overflow);
}

static const Values *values_of(Reach *reach, Part part) {
    if (!reach->values_of[part])
        reach->values_of[part] = find_or_build(reach, part);
    return reach->values_of[part];
}

Status reach_check_size(const Hand *hand, Error *error) {
    if (hand->size > MAX_REACH_SIZE)
        return REFUSE(error, SAY_REACH_SIZE, DIGITS(MIN_CARDS), DIGITS(MAX_REACH_SIZE),
                      DIGITS(hand->size));
    return HAND24_OK;
}

static void begin(Reach *reach, const Hand *hand, Rules rules, int32_t high) {
    bool is_same =
        rules == reach->rules && high == reach->high && hand->size == reach->parts.hand.size &&
        memcmp(hand->cards, reach->parts.hand.cards, (size_t)hand->size * sizeof *hand->cards) == 0;
    if (is_same) /* its tables may not be in the catalog */
        return;
    parts_begin(&reach->parts, hand);
    reach->rules = rules;
    reach->high = high;
    memset(reach->values_of, 0, sizeof reach->values_of);
    arena_reset(&reach->overflow);
}

Status reach_find(Reach *reach, const Hand *hand, Rules rules, int32_t high, uint64_t *bits,
                  Error *error) {
    assert(high >= 1 && high <= HIGHEST_REACH);
    TRY(reach_check_size(hand, error));
    /* Beyond a deck's ranks there are too many sub-hands for the catalog to keep. */
    if (hand->size <= MAX_DIRECT_SIZE && rules_allow_brackets(rules) && !hand_is_listed(hand)) {
        reach_directly(hand, rules, high, bits);
        return HAND24_OK;
    }
    begin(reach, hand, rules, high);
    ValuesCut cuts[MAX_CUTS];
    size_t count;
    if (!list_cuts(reach, reach->parts.all, cuts, &count) ||
        !RESERVE(reach->bytes, reach->byte_capacity, 64 * TARGET_WORDS(high)))
        return NO_MEMORY(error);
    mark_targets(&(Marks){rules, (uint64_t)high, bits, reach->bytes}, cuts, count);
    return HAND24_OK;
}

static void add_wholes(const Values *values, int32_t high, uint64_t *bits) {
    const Group *wholes = values->values.groups;
    for (size_t word = 0; word < TARGET_WORDS(high) && word < LOW_WORDS; word++)
        bits[word] |= values->low[word];
    for (size_t i = 0;
         high >= LOW_LIMIT && i < wholes->count && wholes->numerators[i] <= (uint64_t)high; i++)
        bits[wholes->numerators[i] / 64] |= (uint64_t)1 << wholes->numerators[i] % 64;
}

/* Where cards may go unused, a sub-hand's table has the values of its own parts too. */
Status reach_find_with_fewer(Reach *reach, const Hand *hand, Rules rules, int cards, int32_t high,
                             uint64_t *bits, Error *error) {
    assert(cards < hand->size);
    TRY(reach_check_size(hand, error));
    memset(bits, 0, TARGET_WORDS(high) * sizeof *bits);
    if (!rules_let_cards_go_unused(rules))
        return HAND24_OK;
    begin(reach, hand, rules, high);
    for (Part part = 1; part < reach->parts.all; part++) {
        if (reach->parts.size_of[part] != cards || reach->parts.part_of[part] != part)
            continue;
        const Values *values = values_of(reach, part);
        if (!values)
            return NO_MEMORY(error);
        add_wholes(values, high, bits);
    }
    return HAND24_OK;
}
