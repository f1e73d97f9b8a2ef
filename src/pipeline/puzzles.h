/* A row for each puzzle of a set. */
#ifndef PIPELINE_PUZZLES_H
#define PIPELINE_PUZZLES_H

#include "game/puzzle_set.h"
#include "pipeline/pipeline.h"

/* Of `asked`, only the solutions and the steps count. The set says what else it has. */
PickedColumns puzzles_columns(const PuzzleSet *set, ColumnSet asked);

/* Draws the set, which may fall short of its count. Only lists of solutions need an engine. */
Status puzzles_write(PuzzleSet *set, Outlet *outlet, uint64_t *written, Error *error);

#endif
