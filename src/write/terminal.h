/*
 * How both programs deal with whoever started them: messages and progress on standard error, what
 * the environment and the terminal allow, and the exit status.
 */
#ifndef WRITE_TERMINAL_H
#define WRITE_TERMINAL_H

#include "base/cores.h"
#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

enum { EXIT_ANSWERED = 0, EXIT_NEGATIVE = 1, EXIT_BAD_INPUT = 2, EXIT_TROUBLE = 3 };

int exit_status_for(Status status);

/*
 * Turns a closed pipe and a file size limit from fatal signals into failed writes, and keeps files
 * from taking the place of a closed standard stream. `program` starts each report.
 */
void process_start(const char *program);

/* One line on standard error, cleaned as any message is. */
PRINTF_LIKE(1) void report(const char *format, ...);

/* NULL when the variable is unset or empty. */
const char *environment_variable(const char *name);

/* A terminal that can move its cursor; and one on which NO_COLOR does not forbid colour. */
bool is_capable_terminal(int fd);
bool wants_colour(int fd);

/* A bar on standard error, drawn only on a terminal and only for work that takes time. */
typedef struct {
    const char *label;
    size_t total;
    size_t done;
    double started;
    double next_draw;
    bool enabled;
} Progress;

/* With a total of 0 it shows the rows that are done, or failing that how long it has taken. */
Progress progress_start(const char *label, size_t total);
void progress_add(Progress *progress, size_t done);

/* As callbacks: for work that knows how far it is, and for SQLite, which does not. */
void progress_show(void *shared, size_t done, size_t total);
int progress_tick(void *progress);

/* Wipes the bar. */
void progress_end(const Progress *progress);

#endif
