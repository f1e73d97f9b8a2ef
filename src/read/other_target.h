/*
 * This module decides whether records that name no target may be given 24. Public data sets keep
 * the target under many names, and solving them all for 24 would look fine.
 */
#ifndef READ_OTHER_TARGET_H
#define READ_OTHER_TARGET_H

#include "read/field_walk.h"

/* What the records of one file have shown so far. Starts as all zeros. */
typedef struct {
    size_t assumed_at;       /* the first line that was given 24, or 0 */
    size_t other_at;         /* the first line that named another target, or 0 */
    bool assumed_for_others; /* than playing cards */
} TargetsSeen;

/* For a good row. It may make that bad; and it fails if an unused field could be the target. */
Status other_target_check(TargetsSeen *seen, const Record *record, KnownHints *hints,
                          Scratch *scratch, BatchRow *row, Error *error);

/* Fails if 24 was assumed, and `outer`, which may be NULL, could be the target. */
Status other_target_check_outer(const TargetsSeen *seen, const OuterNumber *outer, Error *error);

/* After the last record: fails if 24 was assumed before another target turned up. */
Status other_target_finish(const TargetsSeen *seen, Error *error);

#endif
