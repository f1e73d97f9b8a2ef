/*
 * A file or a folder that appears whole or not at all. It is written under a temporary name beside
 * its place, synced, and then renamed. A process has one at a time, because signals must find it.
 */
#ifndef WRITE_STAGED_H
#define WRITE_STAGED_H

#include "base/error.h"
#include "base/text.h"

/* The caller sets the first three. */
typedef struct {
    const char *name;           /* as the user gave it */
    bool is_database;           /* SQLite will write it, under the name `temporary` */
    const char *const *members; /* of a folder: all files that it may have; else NULL */
    char *place;                /* with links followed */
    char *temporary;
    int fd;
} Staged;

/* Also removes what killed runs left behind for this place. Call staged_end even if it fails. */
Status staged_begin(Staged *staged, const char *place, Error *error);

/* Keeps it if `status` is HAND24_OK, and else removes it. Returns the outcome. */
Status staged_end(Staged *staged, Status status, Error *error);

static inline const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#endif
