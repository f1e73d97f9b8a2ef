#include "game/stats.h"

#include "core/deck.h"

static void count_in(Share *share, int64_t amount, bool solvable) {
    share->all += amount;
    share->solvable += solvable ? amount : 0;
}

static void consider_hardest(SizeStats *stats, const Result *result) {
    int at = stats->hardest_count;
    if (at < HARDEST_COUNT)
        stats->hardest_count++;
    for (; at > 0 && stats->hardest[at - 1].difficulty < result->difficulty; at--)
        if (at < HARDEST_COUNT)
            stats->hardest[at] = stats->hardest[at - 1];
    if (at < HARDEST_COUNT)
        stats->hardest[at] =
            (HardHand){result->puzzle.hand, result->solutions[0], result->difficulty};
}

static void add_result(SizeStats *stats, const Result *result) {
    const Hand *hand = &result->puzzle.hand;
    bool solvable = result->count > 0;
    int64_t deals = hand_deals(hand);
    count_in(&stats->hands, 1, solvable);
    count_in(&stats->deals, deals, solvable);
    for (int i = 0; i < hand->size; i++)
        if (i == 0 || hand->cards[i] != hand->cards[i - 1])
            count_in(&stats->deals_with_rank[hand->cards[i] - 1], deals, solvable);

    stats->solutions += result->count;
    int bin = solvable ? 64 - __builtin_clzll(result->count) : 0;
    bin = bin < BIN_COUNT ? bin : BIN_COUNT - 1;
    if (++stats->bins[bin] > stats->fullest_bin)
        stats->fullest_bin = stats->bins[bin];
    if (bin >= stats->bins_used)
        stats->bins_used = bin + 1;
    if (solvable)
        consider_hardest(stats, result);
}

static bool next_hand_up_to(Hand *hand, int max_card) {
    while (hand_next(hand))
        if (hand->cards[hand->size - 1] <= max_card)
            return true;
    return false;
}

static Status stats_add(SizeStats *stats, Engine *engine, const Puzzle *puzzle, Error *error) {
    Result result = {0};
    Status status = engine_answer(engine, puzzle, 1, &result, error);
    if (status == HAND24_OK)
        add_result(stats, &result);
    result_free(&result);
    return status;
}

static Status comparison_add(Comparison *comparison, Engine *engine, const Puzzle *puzzle,
                             Error *error) {
    int64_t deals = hand_deals(&puzzle->hand);
    uint64_t bits[TARGET_WORDS(STORED_TARGETS)];
    TRY(engine_targets(engine, &puzzle->hand, puzzle->rules, STORED_TARGETS, bits, error));
    target_totals_add(&comparison->targets, bits, deals);

    comparison->rules_count =
        LISTED_RULES_COUNT + (rules_listed_at(puzzle->rules) == LISTED_RULES_COUNT);
    for (size_t i = 0; i < comparison->rules_count; i++) {
        Puzzle other = *puzzle;
        other.rules = comparison->rules[i] =
            i < LISTED_RULES_COUNT ? LISTED_RULES[i] : puzzle->rules;
        bool solvable;
        TRY(engine_can_solve(engine, &other, &solvable, error));
        count_in(&comparison->deals[i], deals, solvable);
    }
    return HAND24_OK;
}

Status stats_add_size(StatsReport *report, int size, Engine *engine, void (*tick)(void *context),
                      void *context, Error *error) {
    SizeReport *added = &report->sizes[report->size_count++];
    added->stats = (SizeStats){.size = size, .max_card = report->max_card};
    Puzzle puzzle = {hand_first(size), report->rules, report->target};
    do {
        TRY(stats_add(&added->stats, engine, &puzzle, error));
        if (report->compares)
            TRY(comparison_add(&added->comparison, engine, &puzzle, error));
        tick(context);
    } while (next_hand_up_to(&puzzle.hand, report->max_card));
    target_totals_finish(&added->comparison.targets);
    return HAND24_OK;
}
