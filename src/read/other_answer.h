/*
 * This module keeps `check` from grading the reference. An evaluation's log often has the right
 * answer under a usual name, and the model's reply under another, so that a model which is always
 * wrong would score 100%.
 */
#ifndef READ_OTHER_ANSWER_H
#define READ_OTHER_ANSWER_H

#include "read/field_walk.h"

/* For a good row whose answer has a usual name: fails if another field may be the one. */
Status other_answer_check(const Record *record, KnownHints *hints, Scratch *scratch,
                          const Cards *cards, Error *error);

#endif
