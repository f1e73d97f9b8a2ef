/* A progress bar on standard error, drawn only on a terminal and only for work that takes time. */
#ifndef WRITE_PROGRESS_H
#define WRITE_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *label;
    size_t total;
    size_t done;
    double started;
    double next_draw;
    bool enabled;
    bool drawn;
} Progress;

Progress progress_start(const char *label, size_t total);
void progress_step(Progress *progress);

/* For work of unknown length: shows how long it has taken. */
void progress_tick(Progress *progress);

/* Wipes the bar. */
void progress_end(Progress *progress);

#endif
