/*
 * Statistics about all hands of some sizes: how many can be solved, how many solutions they have,
 * and which are hardest.
 */
#ifndef GAME_STATS_H
#define GAME_STATS_H

#include "engine/engine.h"
#include "solve/reach_set.h"

/* Bin 0 is for no solution, and bin n for 2^(n-1) up to 2^n - 1. Six cards have under 2^20. */
enum { BIN_COUNT = 21, HARDEST_COUNT = 5 };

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
    int max_card;
    int bins_used;
    Share hands;
    Share deals;
    Share deals_with_rank[RANKS];
    uint64_t solutions;
    int64_t bins[BIN_COUNT]; /* hands, by how many solutions they have */
    int64_t fullest_bin;
    HardHand hardest[HARDEST_COUNT]; /* hardest first */
    int hardest_count;
} SizeStats;

/* How the same hands fare with other targets, and under other rules. */
typedef struct {
    TargetTotals targets;
    Rules rules[LISTED_RULES_COUNT + 1];
    Share deals[LISTED_RULES_COUNT + 1];
    size_t rules_count;
} Comparison;

typedef struct {
    SizeStats stats;
    Comparison comparison; /* only if it was asked for */
} SizeReport;

/* Starts as all zeros but for the first four. */
typedef struct {
    Rules rules;
    int32_t target;
    int max_card;
    bool compares; /* with other targets and rules, which takes longer */
    SizeReport sizes[MAX_LISTED_SIZE];
    size_t size_count;
} StatsReport;

/* Adds the hands of one size to the report, and calls `tick` after each. */
Status stats_add_size(StatsReport *report, int size, Engine *engine, void (*tick)(void *context),
                      void *context, Error *error);

#endif
