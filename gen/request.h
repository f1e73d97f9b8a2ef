/* The command line of hand24-gen. */
#ifndef GEN_REQUEST_H
#define GEN_REQUEST_H

#include "pipeline.h"

typedef struct {
    const char *output;
    bool force;
    const char *reply; /* the help or version text, if that is all that was asked for */
    Plan plan;
} Request;

Status request_parse(int argc, char **argv, Request *request, Error *error);

#endif
