/* The command line of hand24-gen. */
#ifndef GEN_REQUEST_H
#define GEN_REQUEST_H

#include "plan.h"

enum { MAX_REACH_RULES = 64 };

typedef struct {
    const char *output;
    bool force;
    const char *reply; /* the help or version text, if that is all that was asked for */
    Plan plan;
    Rules reach[MAX_REACH_RULES]; /* ascending */
    size_t reach_count;
} Request;

Status request_parse(int argc, char **argv, Request *request, Error *error);

#endif
