#include "solve/reach_set.h"

#include "core/deck.h"

static const Deck *deck_for(Rules rules) {
    return reach_set_is_of_tiles(rules) ? &TILES : &PLAYING_CARDS;
}

bool reach_set_could_hold(Rules rules, const Hand *hand) {
    return deck_holds(deck_for(rules), hand) &&
           (reach_set_is_of_tiles(rules) ? hand->size == TILES_DRAWN : hand_is_listed(hand));
}

Status reach_set_list(ReachSet *set, Error *error) {
    const Deck *deck = deck_for(set->rules);
    Hand hand = deck_first(deck, reach_set_is_of_tiles(set->rules) ? TILES_DRAWN : set->size);
    size_t capacity = 0;
    do {
        if (!RESERVE(set->hands, capacity, set->count + 1))
            return NO_MEMORY(error);
        set->hands[set->count++] = (HandTargets){.hand = hand};
    } while (deck_next(deck, &hand));
    return HAND24_OK;
}

typedef struct {
    Rules rules;
    Team *team;
    TargetsTaker *take;
    void *context;
} Solving;

static Status solve_hand(void *context, int worker, void *item, Error *error) {
    const Solving *solving = context;
    HandTargets *entry = item;
    return team_reach(solving->team, worker, &entry->hand, solving->rules, entry->hand.size,
                      STORED_TARGETS, entry->bits, error);
}

static Status hand_over(void *context, void *item, Error *error) {
    const Solving *solving = context;
    return solving->take(solving->context, item, error);
}

Status reach_set_solve(const ReachSet *set, Team *team, TargetsTaker *take, void *context,
                       Error *error) {
    MapSteps steps = {&(Solving){set->rules, team, take, context}, sizeof(HandTargets), solve_hand,
                      .finish = hand_over};
    OrderedMap *map;
    TRY(ordered_map_open(&steps, team->jobs, &map, error));
    void *item;
    for (size_t i = 0; i < set->count && ordered_map_add(map, 0, &item, NULL) == HAND24_OK; i++)
        ((HandTargets *)item)->hand = set->hands[i].hand;
    Status status = ordered_map_drain(map, error);
    ordered_map_close(map);
    return status;
}

int64_t reach_set_deals(const ReachSet *set, const Hand *hand) {
    return deck_deals(deck_for(set->rules), hand);
}

/* Until they are finished, the totals hold the change from each target to the next. */
void target_totals_add(TargetTotal *totals, int32_t highest, const uint64_t *bits, int64_t deals) {
    uint64_t before = 0;
    int64_t change = 1;
    for (size_t word = 0; word < TARGET_WORDS(highest); word++) {
        uint64_t made = word == 0 ? bits[word] & ~(uint64_t)1 : bits[word];
        for (uint64_t edges = made ^ (made << 1 | before); edges;
             edges &= edges - 1, change = -change) {
            size_t target = 64 * word + (size_t)__builtin_ctzll(edges);
            totals[target].hands += change;
            totals[target].deals += change * deals;
        }
        before = made >> 63;
    }
}

void target_totals_finish(TargetTotal *totals, int32_t highest) {
    for (int32_t target = 1; target <= highest; target++) {
        totals[target].hands += totals[target - 1].hands;
        totals[target].deals += totals[target - 1].deals;
    }
}

void reach_set_add_up(const ReachSet *set, TargetTotals *totals) {
    *totals = (TargetTotals){0};
    for (const HandTargets *entry = set->hands; entry < set->hands + set->count; entry++)
        stored_totals_add(totals, entry->bits, reach_set_deals(set, &entry->hand));
    target_totals_finish(totals->of, STORED_TARGETS);
}
