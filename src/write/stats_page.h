/* Writes statistics as one HTML page with charts. */
#ifndef WRITE_STATS_PAGE_H
#define WRITE_STATS_PAGE_H

#include "game/stats.h"
#include "write/sink.h"

/* The report must have its comparisons. */
void write_stats_page(Sink *out, const StatsReport *report);

#endif
