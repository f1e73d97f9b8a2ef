/* A row for each puzzle of a set. */
#ifndef PIPELINE_PUZZLES_H
#define PIPELINE_PUZZLES_H

#include "game/puzzle_set.h"
#include "pipeline/pipeline.h"

extern const int *const PUZZLE_COLUMNS;

/* Draws the set. Only lists of solutions need an engine. `*written` is less than `wanted` if too
 * few puzzles could be found. */
Status puzzles_write(PuzzleSet *set, uint64_t wanted, Outlet *outlet, uint64_t *written,
                     Error *error);

#endif
