/*
 * Draws a set of puzzles from a space that is too large to list, such as four numbers up to 100
 * with any target. It mixes solvable and unsolvable puzzles from puzzle_draws.h in the share that
 * was asked for, and solves each. docs/datasets.md has the method, which a seed's rows depend on.
 */
#ifndef GAME_PUZZLE_SET_H
#define GAME_PUZZLE_SET_H

#include "core/result.h"
#include "game/puzzle_space.h"
#include "solve/find/find.h"
#include "solve/shared/kernel.h"

typedef struct PuzzleSet PuzzleSet;

typedef struct {
    Dealt dealt;
    Rules rules;
    int32_t target;
    Result result;     /* of a short one, with its first solution; not to be freed */
    FindResult *found; /* of a long one; else NULL */
    const char *split; /* NULL if none was asked for */
    Text prompt;       /* NULL text if none was asked for; terminated */
    Solution first;
} DrawnPuzzle;

PuzzleOptions puzzle_defaults(void);

/* Close it even if this fails. */
Status puzzle_set_open(const PuzzleOptions *options, Kernel kernel, PuzzleSet **opened,
                       Error *error);
void puzzle_set_close(PuzzleSet *set);

/*
 * Before the first puzzle. `*matters` is false for cards that could never be drawn. A court card is
 * a ten if the deck has it so.
 */
Status puzzle_set_exclude(PuzzleSet *set, const Cards *cards, bool *matters, Error *error);

/* Gives later puzzles a prompt: `pattern`, with {nums} and {target} filled in. */
Status puzzle_set_use_prompt(PuzzleSet *set, const char *name, Text pattern, Error *error);

/* Only whether its texts are NULL still means anything. */
const PuzzleOptions *puzzle_set_options(const PuzzleSet *set);
bool puzzle_set_has_prompt(const PuzzleSet *set);

/* It lasts until the next call. NULL after the last, which comes early if too few exist. */
Status puzzle_set_next(PuzzleSet *set, const DrawnPuzzle **next, Error *error);

/* How many puzzle_set_next can give before it has to draw more. */
size_t puzzle_set_ready(const PuzzleSet *set);

/* From any thread. Drawing then fails with HAND24_STOPPED, once the hands under way are done. */
void puzzle_set_stop(PuzzleSet *set);

#endif
