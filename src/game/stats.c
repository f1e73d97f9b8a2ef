#include "game/stats.h"

#include "base/ordered_map.h"

/* What a worker finds out about one hand. */
typedef struct {
    Hand hand;
    uint64_t solutions;
    uint32_t difficulty;
    Solution example;
    bool solvable_under[LISTED_RULES_COUNT + 1];
    uint64_t targets[TARGET_WORDS(STORED_TARGETS)];
    int32_t made_with[MAX_REACH_SIZE + 1]; /* targets of the range, by at most so many cards */
} Findings;

typedef struct {
    const StatsReport *report;
    SizeReport *added;
    Engine *engine;
    size_t hand_count;
    void (*watch)(void *watcher, size_t done, size_t total);
    void *watcher;
} Survey;

static bool has_targets(const StatsReport *report, int size) {
    return size <= MAX_REACH_SIZE && (report->compares || stats_cover_range(report, size));
}

static Status find_targets(const StatsReport *report, Engine *engine, Findings *found,
                           Error *error) {
    int size = found->hand.size;
    for (int cards = stats_cover_range(report, size) ? 1 : size; cards <= size; cards++) {
        TRY(engine_targets_with(engine, &found->hand, report->rules, cards, STORED_TARGETS,
                                found->targets, error));
        found->made_with[cards] = targets_count(found->targets, report->range);
    }
    return HAND24_OK;
}

static Status examine(void *shared, int worker, void *item, Error *error) {
    const Survey *survey = shared;
    const StatsReport *report = survey->report;
    const Comparison *comparison = &survey->added->comparison;
    Engine *engine = engine_for(survey->engine, worker);
    Findings *found = item;
    Puzzle puzzle = {found->hand, report->rules, report->target};
    Result result = {0};
    Status status = engine_answer(engine, &puzzle, 1, &result, error);
    found->solutions = result.count;
    found->difficulty = result.difficulty;
    found->example = result.listed ? result.solutions[0] : 0;
    result_free(&result);
    TRY(status);
    for (size_t i = 0; i < comparison->rules_count; i++) {
        puzzle.rules = comparison->rules[i];
        found->solvable_under[i] = found->solutions > 0;
        if (puzzle.rules != report->rules)
            TRY(engine_can_solve(engine, &puzzle, &found->solvable_under[i], error));
    }
    return has_targets(report, found->hand.size) ? find_targets(report, engine, found, error)
                                                 : HAND24_OK;
}

static void count_in(Share *share, int64_t amount, bool solvable) {
    share->all += amount;
    share->solvable += solvable ? amount : 0;
}

static void consider_hardest(SizeStats *stats, const Findings *found) {
    int at = stats->hardest_count;
    if (at < HARDEST_COUNT)
        stats->hardest_count++;
    for (; at > 0 && stats->hardest[at - 1].difficulty < found->difficulty; at--)
        if (at < HARDEST_COUNT)
            stats->hardest[at] = stats->hardest[at - 1];
    if (at < HARDEST_COUNT)
        stats->hardest[at] = (HardHand){found->hand, found->example, found->difficulty};
}

static void add_hand(SizeStats *stats, const Findings *found, int64_t deals) {
    const Hand *hand = &found->hand;
    bool solvable = found->solutions > 0;
    count_in(&stats->hands, 1, solvable);
    count_in(&stats->deals, deals, solvable);
    for (int i = 0; i < hand->size; i++)
        if (i == 0 || hand->cards[i] != hand->cards[i - 1])
            count_in(&stats->deals_with_card[hand->cards[i]], deals, solvable);

    stats->solutions += found->solutions;
    int bin = solvable ? 64 - __builtin_clzll(found->solutions) : 0;
    if (++stats->bins[bin] > stats->fullest_bin)
        stats->fullest_bin = stats->bins[bin];
    if (bin >= stats->bins_used)
        stats->bins_used = bin + 1;
    if (solvable)
        consider_hardest(stats, found);
}

static void add_puzzles(RangeStats *range, const StatsReport *report, const Findings *found) {
    const Hand *hand = &found->hand;
    int32_t made = found->made_with[hand->size], all = span_size(report->range);
    int large = 0;
    for (int i = 0; i < hand->size; i++) {
        range->by_fewest_cards[i + 1] += found->made_with[i + 1] - found->made_with[i];
        large += deck_is_tiles(&report->deck) && hand->cards[i] >= LEAST_LARGE_TILE;
    }
    count_in(&range->complete_hands, 1, made == all);
    for (Share *const *share = (Share *[]){&range->puzzles, &range->by_large_tiles[large], NULL};
         *share; share++) {
        count_in(*share, made, true);
        count_in(*share, all - made, false);
    }
}

static Status add_findings(void *shared, void *item, Error *error) {
    (void)error;
    const Survey *survey = shared;
    const Findings *found = item;
    SizeReport *added = survey->added;
    int64_t deals = deck_deals(&survey->report->deck, &found->hand);
    add_hand(&added->stats, found, deals);
    for (size_t i = 0; i < added->comparison.rules_count; i++)
        count_in(&added->comparison.deals[i], deals, found->solvable_under[i]);
    if (has_targets(survey->report, found->hand.size))
        stored_totals_add(&added->targets, found->targets, deals);
    if (stats_cover_range(survey->report, found->hand.size))
        add_puzzles(&added->range, survey->report, found);
    survey->watch(survey->watcher, (size_t)added->stats.hands.all, survey->hand_count);
    return HAND24_OK;
}

static void choose_other_rules(Comparison *comparison, Rules rules) {
    memcpy(comparison->rules, LISTED_RULES, sizeof LISTED_RULES);
    comparison->rules[LISTED_RULES_COUNT] = rules;
    comparison->rules_count = LISTED_RULES_COUNT + (rules_listed_at(rules) == LISTED_RULES_COUNT);
}

Span stats_usual_range(const StatsReport *report) {
    if (deck_is_tiles(&report->deck))
        return (Span){LOWEST_TILE_TARGET, HIGHEST_TILE_TARGET};
    return report->names_deck && rules_let_cards_go_unused(report->rules) ? STORED_SPAN : (Span){0};
}

Status stats_add_size(StatsReport *report, int size, Engine *engine,
                      void (*watch)(void *watcher, size_t done, size_t total), void *watcher,
                      Error *error) {
    SizeReport *added = &report->sizes[report->size_count++];
    added->stats.size = size;
    if (report->compares)
        choose_other_rules(&added->comparison, report->rules);
    Survey survey = {report, added,  engine, (size_t)deck_count_hands(&report->deck, size),
                     watch,  watcher};
    MapSteps steps = {&survey, sizeof(Findings), examine, add_findings,
                      .one_at_a_time = size == MAX_CARDS};
    OrderedMap *map;
    TRY(ordered_map_open(&steps, engine_jobs(engine), &map, error));
    Hand hand = deck_first(&report->deck, size);
    void *item;
    for (bool more = true; more && ordered_map_add(map, 0, &item, NULL) == HAND24_OK;
         more = deck_next(&report->deck, &hand))
        ((Findings *)item)->hand = hand;
    Status status = ordered_map_drain(map, error);
    ordered_map_close(map);
    target_totals_finish(added->targets.of, STORED_TARGETS);
    return status;
}
