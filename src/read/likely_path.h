/* This module searches a record that lacks a field for a path that the user may have meant. */
#ifndef READ_LIKELY_PATH_H
#define READ_LIKELY_PATH_H

#include "read/record.h"

/* Adds to a message about the hand or the answer a path that leads to a likely one, if any does. */
void suggest_path(const Record *record, Field field, Scratch *scratch, Error *error);

#endif
