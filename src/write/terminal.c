#include "write/terminal.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Static_assert(sizeof(off_t) >= 8, "files may be over 2 GB: define _FILE_OFFSET_BITS as 64");

int exit_status_for(Status status) {
    if (status == HAND24_OK)
        return EXIT_ANSWERED;
    return status == HAND24_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_TROUBLE;
}

static const char *program_name;

void process_start(const char *program) {
    program_name = program;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Each is opened the wrong way round, so that using it still fails. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", fd ? O_RDONLY : O_WRONLY) != fd)
            exit(EXIT_TROUBLE);
}

/* A message wipes it, and the next step draws it again. */
static atomic_bool progress_is_shown;

static void wipe_progress(void) {
    if (atomic_exchange(&progress_is_shown, false))
        fputs("\r\033[K", stderr);
}

void report(const char *format, ...) {
    Error line;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&line, format, arguments);
    va_end(arguments);
    wipe_progress();
    fprintf(stderr, "%s: %s\n", program_name, line.message);
}

const char *environment_variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

bool is_capable_terminal(int fd) {
    const char *kind = environment_variable("TERM");
    return isatty(fd) && !(kind && strcmp(kind, "dumb") == 0);
}

bool wants_colour(int fd) {
    return is_capable_terminal(fd) && !environment_variable("NO_COLOR");
}

static const double REDRAW_SECONDS = 0.1;

Progress progress_start(const char *label, size_t total) {
    return (Progress){.label = label,
                      .total = total,
                      .started = seconds_now(),
                      .next_draw = seconds_now() + REDRAW_SECONDS,
                      .enabled = is_capable_terminal(STDERR_FILENO)};
}

void progress_add(Progress *progress, size_t done) {
    static const char bar[] = "##############################";
    const int width = sizeof bar - 1;
    progress->done += done;
    if (!progress->enabled || seconds_now() < progress->next_draw)
        return;
    progress->next_draw = seconds_now() + REDRAW_SECONDS;
    progress_is_shown = true;
    double share = progress->total ? (double)progress->done / (double)progress->total : 0;
    share = share < 1 ? share : 1;
    if (progress->total)
        fprintf(stderr, "\r%s [%-*.*s] %3d%%", progress->label, width, (int)(share * width), bar,
                (int)(share * 100));
    else if (progress->done)
        fprintf(stderr, "\r%s: %zu rows", progress->label, progress->done);
    else
        fprintf(stderr, "\r%s %.1f s", progress->label, seconds_now() - progress->started);
}

void progress_show(void *shared, size_t done, size_t total) {
    Progress *progress = shared;
    progress->done = 0;
    progress->total = total;
    progress_add(progress, done);
}

int progress_tick(void *progress) {
    progress_add(progress, 0);
    return 0;
}

void progress_end(const Progress *progress) {
    if (progress->enabled)
        wipe_progress();
}
