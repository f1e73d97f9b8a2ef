/*
 * Asks the player for a line, with a running clock on a terminal. The terminal's modes are never
 * changed, so however the game ends there is nothing to restore.
 */
#ifndef CLI_KEYBOARD_H
#define CLI_KEYBOARD_H

#include "read/lines.h"
#include "write/sink.h"

typedef struct {
    Sink *out;
    Lines *lines;
    bool interactive;
} Keyboard;

/* From here on Ctrl-C acts like Ctrl-D. Close it even if this fails. */
Status keyboard_open(Keyboard *keyboard, Sink *out, Error *error);
void keyboard_close(Keyboard *keyboard);

/* The clock counts from `started`, a value of seconds_now. */
Status keyboard_ask(Keyboard *keyboard, double started, Line *line, Error *error);

#endif
