/*
 * Reads the files of --exclude. A hand that is misread there leaks into a data set unseen, so this
 * always says what it has read, and stops at any bad row.
 */
#ifndef CLI_EXCLUDING_H
#define CLI_EXCLUDING_H

#include "cli/context.h"

/* Takes one hand. `*matters` is false if it could not have been chosen. */
typedef Status Excluder(void *state, const Cards *cards, bool *matters, Error *error);

Status read_excluded(const Context *context, Excluder *exclude, void *state, Error *error);

#endif
