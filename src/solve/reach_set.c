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
    ReachSet *set;
    Team *team;
} Solving;

static Status solve_hand(void *context, int worker, size_t index, Error *error) {
    const Solving *solving = context;
    HandTargets *entry = &solving->set->hands[index];
    return team_reach(solving->team, worker, &entry->hand, solving->set->rules, entry->hand.size,
                      STORED_TARGETS, entry->bits, error);
}

Status reach_set_solve(ReachSet *set, Team *team, Error *error) {
    return ordered_map_indexes(team->jobs, set->count, solve_hand, &(Solving){set, team}, error);
}

/* Until they are finished, the totals hold the change from each target to the next. */
void target_totals_add(TargetTotals *totals, const uint64_t *bits, int64_t deals) {
    totals->all_deals += deals;
    for (int32_t at = 1; (at = targets_next(bits, at, STORED_TARGETS, true)) <= STORED_TARGETS;) {
        totals->hands[at]++;
        totals->deals[at] += deals;
        at = targets_next(bits, at, STORED_TARGETS, false);
        totals->hands[at]--;
        totals->deals[at] -= deals;
    }
}

void target_totals_finish(TargetTotals *totals) {
    for (int target = 1; target <= STORED_TARGETS; target++) {
        totals->hands[target] += totals->hands[target - 1];
        totals->deals[target] += totals->deals[target - 1];
    }
}

void reach_set_add_up(const ReachSet *set, TargetTotals *totals) {
    *totals = (TargetTotals){0};
    for (const HandTargets *entry = set->hands; entry < set->hands + set->count; entry++)
        target_totals_add(totals, entry->bits, deck_deals(deck_for(set->rules), &entry->hand));
    target_totals_finish(totals);
}
