#include "check/steps/layout.h"

typedef struct {
    const Member *places;
    size_t count;
    const Reading *reading;
    bool is_taken[MAX_NUMBERS];
} Taking;

static bool fits(const Taking *taking, size_t place, size_t number) {
    Index laid = taking->places[place].laid, wanted = taking->reading->taken[number];
    return !taking->is_taken[place] && (laid == (wanted | LAID_CARD) ||
                                        (laid == wanted && !taking->reading->is_joined[number]));
}

/* Returns the place after the last number, or 0. */
static size_t take_in_order(Taking *taking, size_t start, bool may_pass) {
    size_t place = start;
    for (size_t number = 0; number < taking->reading->count; number++) {
        while (may_pass && number > 0 && place < taking->count && !fits(taking, place, number))
            place++;
        if (place == taking->count || !fits(taking, place, number))
            return 0;
        taking->is_taken[place++] = true;
    }
    return place;
}

/* A result is taken before an equal card, which may still be needed for joining. */
static bool take_anywhere(Taking *taking) {
    for (size_t number = 0; number < taking->reading->count; number++) {
        size_t best = taking->count;
        for (size_t place = 0; place < taking->count; place++)
            if (fits(taking, place, number) &&
                (best == taking->count || !(taking->places[place].laid & LAID_CARD)))
                best = place;
        if (best == taking->count)
            return false;
        taking->is_taken[best] = true;
    }
    return true;
}

bool layout_next(const History *history, Index state, const Reading *reading, Rules rules,
                 Placing *placing, Index *laid) {
    Taking taking = {history->members + history->states[state].first,
                     history->states[state].count,
                     reading,
                     {0}};
    size_t start = 0, end = 0;
    if (!rules_keep_order(rules) && (placing->next_start++ > 0 || !take_anywhere(&taking)))
        return false;
    while (rules_keep_order(rules) && end == 0) {
        if ((start = placing->next_start++) == taking.count)
            return false;
        memset(taking.is_taken, 0, taking.count);
        end = take_in_order(&taking, start, rules_let_cards_go_unused(rules));
    }
    size_t count = 0;
    for (size_t place = 0; place < taking.count; place++) {
        if (place == start)
            placing->result_place = count++;
        if (!taking.is_taken[place])
            laid[count++] =
                taking.places[place].laid | (place > start && place < end ? LAID_PASSED : 0);
    }
    return true;
}

void layout_position(const History *history, Index state, Position *position) {
    const Member *place = history->members + history->states[state].first;
    position->count = 0;
    for (const Member *end = place + history->states[state].count; place < end; place++)
        if (!(place->laid & LAID_PASSED))
            cards_add(position, layout_value(history, place->laid));
}
