/*
 * Opens the output. It goes where a shell's redirection would send it, except that no input is ever
 * written over, and that a regular file appears whole or not at all: it is written under a
 * temporary name beside its place, synced, and then renamed.
 */
#ifndef WRITE_OUTPUT_H
#define WRITE_OUTPUT_H

#include "base/error.h"

#include <stdbool.h>

/* A file under its temporary name. A process has one at a time, because signals must find it. */
typedef struct {
    const char *name; /* as the user gave it */
    char *place;      /* with links followed */
    char *temporary;
    int fd;
    bool is_database;
} Staged;

typedef struct {
    const char *path;          /* "-" is standard output */
    const char *const *inputs; /* ends with NULL; "-" is standard input */
    bool is_database;          /* SQLite will write it, under the name `staged.temporary` */
} OutputRequest;

/* Starts as all zeros. */
typedef struct {
    int fd;
    bool is_staged;
    Staged staged;
} Output;

/* Call output_close even if it fails. */
Status output_open(Output *output, const OutputRequest *request, Error *error);

/* Keeps a staged file if `status` is HAND24_OK, and else removes it. Returns the outcome. */
Status output_close(Output *output, Status status, Error *error);

#endif
