/*
 * A file that appears whole or not at all: it is written under a temporary name beside its place,
 * synced, and then renamed. A process has one at a time, because signals must find it.
 */
#ifndef WRITE_STAGED_H
#define WRITE_STAGED_H

#include "base/error.h"

#include <stdbool.h>

typedef struct {
    const char *name; /* as the user gave it */
    char *place;      /* with links followed */
    char *temporary;
    int fd;
    bool is_database;
} Staged;

/* What follows the last slash. */
const char *base_name(const char *path);

/* Also removes what killed runs left behind for this place. Call staged_end even if it fails. */
Status staged_begin(Staged *staged, const char *name, const char *place, bool is_database,
                    Error *error);

/* Puts the file in place if `status` is HAND24_OK, and else removes it. Returns the outcome. */
Status staged_end(Staged *staged, Status status, Error *error);

#endif
