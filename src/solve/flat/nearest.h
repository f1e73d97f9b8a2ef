/*
 * The nearest value to a target under flat and chain, in one pass over all strings. The kernels can
 * only say whether a string hits the target, so they would need a pass for each distance.
 */
#ifndef SOLVE_FLAT_NEAREST_H
#define SOLVE_FLAT_NEAREST_H

#include "core/question.h"
#include "core/targets.h"

/* Of those in the span, which holds the target; the lower on a tie. 0 if there is none. */
int32_t flat_nearest(const Puzzle *puzzle, Span span);

#endif
