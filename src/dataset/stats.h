/* Figures about all hands of one size. */
#ifndef DATASET_STATS_H
#define DATASET_STATS_H

#include "core/result.h"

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

/* Starting from all zeros but for the size, counts in a result that lists its first solution. */
void stats_add(SizeStats *stats, const Result *result);

#endif
