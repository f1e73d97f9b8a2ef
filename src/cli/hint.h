/* hand24 hint. Its text also serves hand24 play, to show a solution. */
#ifndef CLI_HINT_H
#define CLI_HINT_H

#include "cli/context.h"
#include "game/hint.h"

Status print_hint(Context *context, const Puzzle *puzzle, HintLevel level, Error *error);

#endif
