/*
 * Asks the player for a line, with a running clock on a terminal. The terminal's modes are never
 * changed, so however the game ends there is nothing to restore.
 */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include "read/lines.h"
#include "write/sink.h"

typedef struct {
    Sink *out;
    Lines *lines;
    bool interactive;
} Prompt;

/* From here on Ctrl-C acts like Ctrl-D. Close it even if this fails. */
Status prompt_open(Prompt *prompt, Sink *out, Error *error);
void prompt_close(Prompt *prompt);

/* The clock counts from `started`, a value of seconds_now. */
Status prompt_ask(Prompt *prompt, double started, Line *line, Error *error);

#endif
