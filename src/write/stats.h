/* Writes statistics as text or as JSON, and makes the labels that stats_page.h shows too. */
#ifndef WRITE_STATS_H
#define WRITE_STATS_H

#include "game/stats.h"
#include "write/sink.h"

typedef struct {
    char text[48];
} Label;

/* "0", "1", "2-3", "4-7" ... */
Label bin_label(int bin);

/* "1,820" */
Label grouped(int64_t number);

/* "80.46%", rounded so that only all is 100.00% and only none is 0.00%. */
Label percentage(Share share);

void write_stats_text(Sink *out, const StatsReport *report);
void write_stats_json(Sink *out, const StatsReport *report);

#endif
