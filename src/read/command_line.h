/*
 * This module reads the options of a command line. It wraps getopt_long so that a command means the
 * same under every C library and environment.
 */
#ifndef READ_COMMAND_LINE_H
#define READ_COMMAND_LINE_H

#include "base/error.h"

#include <getopt.h>

typedef struct {
    int argc;
    char **argv;
    const char *letters; /* for getopt_long; starts with "-:" */
    const struct option *options;
    int operand_count; /* they are gathered, in order, from argv[1] on */
} OptionReader;

/*
 * `*option` is -1 after the last. It takes no abbreviations, since a later option could make one
 * ambiguous and so break a script. A negative number is an operand.
 */
Status next_option(OptionReader *reader, int *option, Error *error);

#endif
