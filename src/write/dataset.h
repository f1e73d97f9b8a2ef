/* A folder that the library `datasets` opens: JSON Lines for each part of a split, and a README. */
#ifndef WRITE_DATASET_H
#define WRITE_DATASET_H

#include "game/split.h"

/* Those of the parts, in their order, and then the README. */
extern const char *const DATASET_FILES[PART_COUNT + 2];

/* Fails if there is anything at `path` that a new dataset would destroy, but for an earlier one. */
Status dataset_check_place(const char *path, bool is_forced, Error *error);

#endif
