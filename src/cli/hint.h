/* hand24 hint. Its text also serves other commands, to show a solution. */
#ifndef CLI_HINT_H
#define CLI_HINT_H

#include "cli/context.h"
#include "game/hint.h"

Status print_hint(Context *context, const Puzzle *puzzle, HintLevel level, Error *error);

/* For --with-steps in the format text. */
Status print_steps_if_asked(Context *context, const Puzzle *puzzle, Error *error);

#endif
