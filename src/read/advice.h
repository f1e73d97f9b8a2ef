/*
 * This module searches a record for a field that the user may have meant. It only ever points one
 * out, and never uses it. Public data sets keep the target under many names, and solving them all
 * for 24 would look fine.
 */
#ifndef READ_ADVICE_H
#define READ_ADVICE_H

#include "read/record.h"

/* Adds to a message about the hand or the answer a path that leads to a likely one, if any does. */
void advise_path(const Record *record, Field field, Scratch *scratch, Error *error);

/* For the first good record: an evaluation's log often has the right answer beside the reply. */
void advise_answer(const Record *record, const BatchOptions *options, const char *file);

/* For a record that gave no target: names its unused whole numbers, if it has any. */
void advise_target(const Record *record, const BatchOptions *options, const char *file,
                   Scratch *scratch);

/* The same for a number that lies around the records. */
void advise_outer_target(const char *path, const BatchOptions *options, const char *file);

#endif
