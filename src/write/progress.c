#include "write/progress.h"

#include "write/process.h"

#include <stdio.h>
#include <unistd.h>

static const double REDRAW_SECONDS = 0.1;

Progress progress_start(const char *label, size_t total) {
    return (Progress){.label = label,
                      .total = total,
                      .started = seconds_now(),
                      .next_draw = seconds_now() + REDRAW_SECONDS,
                      .enabled = is_capable_terminal(STDERR_FILENO)};
}

void progress_step(Progress *progress) {
    static const char bar[] = "##############################";
    const int width = sizeof bar - 1;
    progress->done++;
    if (!progress->enabled || seconds_now() < progress->next_draw)
        return;
    progress->next_draw = seconds_now() + REDRAW_SECONDS;
    progress->drawn = true;
    double share = (double)progress->done / (double)progress->total;
    fprintf(stderr, "\r%s [%-*.*s] %3d%%", progress->label, width, (int)(share * width), bar,
            (int)(share * 100));
}

void progress_tick(Progress *progress) {
    double now = seconds_now();
    if (!progress->enabled || now < progress->next_draw)
        return;
    progress->next_draw = now + REDRAW_SECONDS;
    progress->drawn = true;
    fprintf(stderr, "\r%s %.1f s", progress->label, now - progress->started);
}

void progress_end(Progress *progress) {
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}
