/*
 * Opens the output. It goes where a shell's redirection would send it, except that no input is ever
 * written over, and that a regular file or a folder is staged.
 */
#ifndef WRITE_OUTPUT_H
#define WRITE_OUTPUT_H

#include "write/staged.h"

typedef struct {
    const char *path;          /* "-" is standard output */
    const char *const *inputs; /* ends with NULL; "-" is standard input */
    bool is_database;          /* these two are as in Staged */
    const char *const *members;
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
