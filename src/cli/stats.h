/* The figures behind `stats`, and their two presentations. */
#ifndef CLI_STATS_H
#define CLI_STATS_H

#include "cli/command.h"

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

typedef struct {
    char text[48];
} Label;

/* "0", "1", "2-3", "4-7" ... */
Label bin_label(int bin);

/* "1,820" */
Label grouped(int64_t number);

/* "80.46%", rounded so that only all is 100.00% and only none is 0.00%. */
Label percentage(Share share);

void write_stats_text(Context *context, const SizeStats *sizes, size_t count);
void write_stats_html(Context *context, const SizeStats *sizes, size_t count);

#endif
