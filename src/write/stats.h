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

/* "cards" or "tiles" */
const char *name_of_cards(const StatsReport *report);

/* The puzzles whose targets are in `span`. */
Share share_of_targets(const SizeReport *size, Span span);

/* From one hundred to the next, within the report's range. Starts as all zeros. */
bool next_hundred(const StatsReport *report, Span *span);

void write_stats_text(Sink *out, const StatsReport *report);
void write_stats_json(Sink *out, const StatsReport *report);

#endif
