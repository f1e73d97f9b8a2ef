/* Hints, for the `hint` command and the game. */
#ifndef CLI_HINT_H
#define CLI_HINT_H

#include "cli/context.h"
#include "game/hint.h"

Status print_hint(Context *context, const Puzzle *puzzle, HintLevel level, Error *error);

#endif
