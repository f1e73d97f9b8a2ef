/* The presentations of `stats`. */
#ifndef CLI_STATS_H
#define CLI_STATS_H

#include "cli/command.h"
#include "game/stats.h"

typedef struct {
    char text[48];
} Label;

/* "0", "1", "2-3", "4-7" ... */
Label bin_label(int bin);

/* "1,820" */
Label grouped(int64_t number);

/* "80.46%", rounded so that only all is 100.00% and only none is 0.00%. */
Label percentage(Share share);

typedef struct {
    SizeStats stats;
    Comparison comparison; /* only for the page */
} SizeReport;

void write_stats_text(Context *context, const SizeReport *reports, size_t count);
void write_stats_json(Context *context, const SizeReport *reports, size_t count);
void write_stats_html(Context *context, const SizeReport *reports, size_t count);

#endif
