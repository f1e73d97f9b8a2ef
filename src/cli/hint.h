/* Hints, for the `hint` command and the game. */
#ifndef CLI_HINT_H
#define CLI_HINT_H

#include "cli/command.h"

typedef enum { HINT_WHETHER = 1, HINT_FIRST_STEP, HINT_ALL_STEPS } HintLevel;

Status print_hint(Context *context, const Puzzle *puzzle, HintLevel level, Error *error);

#endif
