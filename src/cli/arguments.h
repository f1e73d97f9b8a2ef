/* The command line of hand24, as given. Each command decides what its options mean. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/options.h"

enum { MAX_EXCLUDES = 64 };

typedef struct {
    const char *given[OPTION_TOTAL];    /* the last value, "" for a switch, NULL if absent */
    const char *excludes[MAX_EXCLUDES]; /* --exclude alone adds up */
    size_t exclude_count;
    char **operands;
    int operand_count;
} Arguments;

Status arguments_parse(int argc, char **argv, Arguments *arguments, Error *error);

const char *option_name(Option option);

/* These leave `*value` as it is when the option is absent. `choices` ends with NULL. */
Status option_number(const Arguments *arguments, Option option, uint64_t *value, Error *error);
Status option_choice(const Arguments *arguments, Option option, const char *const *choices,
                     int *value, Error *error);

/* Fails if both are given. */
Status options_exclude(const Arguments *arguments, Option a, Option b, Error *error);

/* Fails if any of the set `options` is given without `needed`. */
Status options_need(const Arguments *arguments, uint64_t options, Option needed, Error *error);

#endif
