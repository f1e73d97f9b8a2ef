/*
 * Statistics about all hands of some sizes: how many can be solved, how many solutions they have,
 * and which are hardest.
 */
#ifndef GAME_STATS_H
#define GAME_STATS_H

#include "core/deck.h"
#include "engine/engine.h"
#include "solve/reach_set.h"

/* Bin 0 is for no solution, and bin n for 2^(n-1) up to 2^n - 1. Eight cards have under 2^30. */
enum { BIN_COUNT = 31, HARDEST_COUNT = 5 };

typedef struct {
    Hand hand;
    Solution example;
    uint32_t difficulty;
} HardHand;

typedef struct {
    int64_t solvable;
    int64_t all;
} Share;

typedef struct {
    int size;
    int bins_used;
    Share hands;
    Share deals;
    Share deals_with_card[HAND24_MAX_CARD + 1];
    uint64_t solutions;
    int64_t bins[BIN_COUNT]; /* hands, by how many solutions they have */
    int64_t fullest_bin;
    HardHand hardest[HARDEST_COUNT]; /* hardest first */
    int hardest_count;
} SizeStats;

/* How the same hands fare under other rules. */
typedef struct {
    Rules rules[LISTED_RULES_COUNT + 1];
    Share deals[LISTED_RULES_COUNT + 1];
    size_t rules_count;
} Comparison;

/* Of puzzles, which are the pairs of a hand and a target of the report's range. */
typedef struct {
    Share puzzles;
    Share complete_hands; /* those that make every target */
    int64_t by_fewest_cards[MAX_REACH_SIZE + 1];
    Share by_large_tiles[LARGE_TILES + 1];
} RangeStats;

typedef struct {
    SizeStats stats;
    /* The rest is filled as far as it was asked for. Hands of over six cards have no targets. */
    Comparison comparison;
    TargetTotals targets;
    RangeStats range;
} SizeReport;

/* Starts as all zeros but for the first six. */
typedef struct {
    Rules rules;
    int32_t target;
    Deck deck;
    Span range;      /* of targets to sum up as well; or all zeros */
    bool names_deck; /* it was chosen, and is not the default */
    bool compares;   /* with other targets and rules, which takes longer */
    SizeReport sizes[MAX_CARDS];
    size_t size_count;
} StatsReport;

static inline bool stats_cover_range(const StatsReport *report, int size) {
    return report->range.high > 0 && size <= MAX_REACH_SIZE;
}

/* Games such as Countdown draw their target too, so they have a range without asking. */
Span stats_usual_range(const StatsReport *report);

/* Adds the hands of one size to the report, on all of the engine's workers. */
Status stats_add_size(StatsReport *report, int size, Engine *engine,
                      void (*watch)(void *watcher, size_t done, size_t total), void *watcher,
                      Error *error);

#endif
