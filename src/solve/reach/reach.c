#include "solve/reach/reach.h"

#include "base/number.h"
#include "solve/reach/lists.h"

#include <assert.h>
#include <stdlib.h>

struct Reach {
    Kernel kernel;
    Lists lists;
    uint8_t is_made[64 * TARGET_WORDS(HIGHEST_REACH)]; /* bytes: setting one needs no read */
    double lanes[POOL_LANES];
};

Reach *reach_new(Kernel kernel) {
    Reach *reach = calloc(1, sizeof *reach);
    if (reach) {
        reach->kernel = kernel;
        reach->lists.is_made = reach->is_made;
        reach->lists.pool.lanes = reach->lanes;
    }
    return reach;
}

void reach_free(Reach *reach) {
    free(reach);
}

size_t reach_bytes(const Reach *reach) {
    return reach ? sizeof *reach : 0;
}

Status reach_check_size(const Hand *hand, Error *error) {
    if (hand->size > MAX_REACH_SIZE)
        return REFUSE(error, SAY_REACH_SIZE, DIGITS(MIN_CARDS), DIGITS(MAX_REACH_SIZE),
                      DIGITS(hand->size));
    return HAND24_OK;
}

/* Moves both ends in past what is made. False when nothing is missing. */
static bool narrow(Lists *lists) {
    Span *missing = &lists->missing;
    const uint8_t *gap = memchr(lists->is_made + missing->low, 0, (size_t)span_size(*missing));
    if (!gap)
        return false;
    missing->low = (int32_t)(gap - lists->is_made);
    while (lists->is_made[missing->high])
        missing->high--;
    return true;
}

/* Whether the part's list is made at the start, for expressions of up to so many cards. */
static bool is_listed(const Lists *lists, Part part, int cards) {
    int size = lists->parts.size_of[part];
    return lists->parts.part_of[part] == part && (size < cards || size == 1) &&
           lists_keep(lists, part);
}

static void mark_across(Lists *lists, const Cut *cut) {
    uint32_t end = lists->pool.end;
    bool is_passing = !lists_keep(lists, cut->large);
    if (is_passing)
        lists_add(lists, cut->large);
    lists_mark_cuts(lists, (Cuts){cut, cut + 1});
    if (is_passing && rules_let_cards_go_unused(lists->rules) && narrow(lists))
        lists_mark_part(lists, cut->large);
    lists->pool.end = end;
}

/* The largest parts go first, since they make the most, and so narrow the range for the others. */
static void mark_targets(Reach *reach, bool with_fractions, int cards) {
    Lists *lists = &reach->lists;
    Parts *parts = &lists->parts;
    lists_begin(lists, reach->kernel, with_fractions);
    for (Part part = 1; part < parts->all; part++)
        if (is_listed(lists, part, cards))
            lists_add(lists, part);
    for (Cuts cuts = parts_cuts(parts, parts->all);
         cards == parts->hand.size && cuts.first < cuts.end && narrow(lists); cuts.first++)
        mark_across(lists, cuts.first);
    if (!rules_let_cards_go_unused(lists->rules))
        return;
    for (Part part = parts->all - 1; part > 0; part--)
        if (is_listed(lists, part, cards))
            lists_mark_part(lists, part);
        else if (parts->part_of[part] == part && parts->size_of[part] == cards && narrow(lists))
            lists_mark_cuts(lists, parts_cuts(parts, part));
}

/* Clears the bytes for the next hand. In a wide range most are 0 already. */
static void take_bits(uint8_t *is_made, size_t words, uint64_t *bits) {
    for (size_t word = 0; word < words; word++, is_made += 64) {
        uint64_t eights[8], any = 0;
        memcpy(eights, is_made, sizeof eights);
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            any |= eights[i];
        bits[word] = 0;
        if (!any)
            continue;
        for (size_t i = 0; i < 8; i++) {
            const uint8_t *b = is_made + 8 * i;
            uint64_t eight = (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 |
                             (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 |
                             (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
            /* This moves the lowest bit of each byte into the top byte. */
            bits[word] |= eight * 0x0102040810204080U >> 56 << 8 * i;
        }
        memset(is_made, 0, sizeof eights);
    }
}

/* Six numbers that are not all small often make every target so, in a tenth of the time. */
static bool whole_steps_go_first(const Hand *hand, int cards) {
    return cards == MAX_REACH_SIZE && hand->cards[hand->size - 1] > RANKS;
}

void reach_find(Reach *reach, const Hand *hand, Rules rules, int cards, int32_t high,
                uint64_t *bits) {
    assert(high >= 1 && high <= HIGHEST_REACH && hand->size <= MAX_REACH_SIZE);
    Lists *lists = &reach->lists;
    parts_begin(&lists->parts, hand);
    lists->rules = rules;
    lists->missing = (Span){1, high};
    if (cards == hand->size || rules_let_cards_go_unused(rules)) {
        bool has_fractions = rules_allow_fractions(rules);
        if (!has_fractions || whole_steps_go_first(hand, cards))
            mark_targets(reach, false, cards);
        if (has_fractions && narrow(lists))
            mark_targets(reach, true, cards);
    }
    take_bits(reach->is_made, TARGET_WORDS(high), bits);
}
