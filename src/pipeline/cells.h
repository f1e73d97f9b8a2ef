/* The cells that say how a puzzle is solved, which many tables share. */
#ifndef PIPELINE_CELLS_H
#define PIPELINE_CELLS_H

#include "core/structure.h"
#include "pipeline/pipeline.h"
#include "solve/find/find.h"

/* Whether it is solvable, the count, example, difficulty, solutions, source and steps. */
Status cells_of_result(Maker *maker, const Result *result, Error *error);

/* The core, spare cards, shape, last operator, fractions and largest value. */
void cells_of_structure(Maker *maker, const Structure *structure);

/* Whether it is solvable, which is null if that is unknown, the example and the steps. */
Status cells_of_finding(Maker *maker, const Cards *cards, const FindResult *found, Error *error);

#endif
