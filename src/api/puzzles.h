/* For a door that goes through the library, but has the pipeline write its puzzles. */
#ifndef API_PUZZLES_H
#define API_PUZZLES_H

#include "game/puzzle_set.h"

PuzzleSet *puzzles_set_of(const hand24_puzzles *puzzles);

#endif
