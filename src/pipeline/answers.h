/* The rows of solve, find, hint, moves and targets. */
#ifndef PIPELINE_ANSWERS_H
#define PIPELINE_ANSWERS_H

#include "pipeline/questions.h"

/*
 * SOLVE_IN_FULL has all that is known of a hand, and SOLVABILITY only tallies the unsolvable ones.
 * MOVE_LISTS needs a format that has lists of objects.
 */
extern const AnswerKind SOLVE_ROWS, SOLVE_IN_FULL, SOLVABILITY, FIND_ROWS, HINT_ROWS, MOVE_COUNTS,
    MOVE_LISTS, TARGET_ROWS;

/* Lists up to `limit` solutions: for the nearest target, or with the fewest cards, if so asked. */
Status solve_as_asked(Engine *engine, const Asking *asking, Puzzle puzzle, size_t limit,
                      Result *result, Error *error);

#endif
