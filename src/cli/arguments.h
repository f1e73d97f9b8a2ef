/* The command line of hand24, as given. Each command decides what its options mean. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "core/error.h"

#include <stdbool.h>

/* X(name, spelling, whether it takes a value) */
#define OPTIONS(X)                                                                                 \
    X(ANSWER, "answer", true)                                                                      \
    X(ANSWER_COLUMN, "answer-column", true)                                                        \
    X(BATCH, "batch", true)                                                                        \
    X(COUNT, "count", false)                                                                       \
    X(DB, "db", true)                                                                              \
    X(DEEP, "deep", false)                                                                         \
    X(EACH, "each", false)                                                                         \
    X(ENCODING, "encoding", true)                                                                  \
    X(EXCLUDE, "exclude", true)                                                                    \
    X(EXTRACT, "extract", false)                                                                   \
    X(FACES_TEN, "faces-ten", false)                                                               \
    X(FORMAT, "format", true)                                                                      \
    X(HANDS, "hands", true)                                                                        \
    X(HAND_COLUMN, "hand-column", true)                                                            \
    X(HELP, "help", false)                                                                         \
    X(KEEP, "keep", true)                                                                          \
    X(LEVEL, "level", true)                                                                        \
    X(LIMIT, "limit", true)                                                                        \
    X(LIST, "list", false)                                                                         \
    X(MARKER, "marker", true)                                                                      \
    X(MAX_CARD, "max-card", true)                                                                  \
    X(NAMED, "named", true)                                                                        \
    X(OUTPUT, "output", true)                                                                      \
    X(QUIET, "quiet", false)                                                                       \
    X(RECORDS, "records", true)                                                                    \
    X(RULES, "rules", true)                                                                        \
    X(SAMPLE, "sample", true)                                                                      \
    X(SEED, "seed", true)                                                                          \
    X(SIZE, "size", true)                                                                          \
    X(SOLVABLE, "solvable", false)                                                                 \
    X(SOURCE, "source", true)                                                                      \
    X(SPLIT, "split", true)                                                                        \
    X(TARGET, "target", true)                                                                      \
    X(TARGET_COLUMN, "target-column", true)                                                        \
    X(TOTALS_BY, "totals-by", true)                                                                \
    X(UNSOLVABLE, "unsolvable", false)                                                             \
    X(VERSION, "version", false)                                                                   \
    X(WHERE, "where", true)                                                                        \
    X(WITH_ANSWER, "with-answer", false)                                                           \
    X(WITH_SOLUTIONS, "with-solutions", false)

#define AS_OPTION(name, spelling, takes_value) OPT_##name,
typedef enum { OPTIONS(AS_OPTION) OPTION_TOTAL } Option;

/* For sets of options. */
#define TAKES(name) ((uint64_t)1 << OPT_##name)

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
Status option_number(const Arguments *arguments, Option option, uint64_t least, uint64_t most,
                     uint64_t *value, Error *error);
Status option_choice(const Arguments *arguments, Option option, const char *const *choices,
                     int *value, Error *error);

/* Fails if both are given. */
Status options_exclude(const Arguments *arguments, Option a, Option b, Error *error);

/* Fails if any of the set `options` is given without `needed`. */
Status options_need(const Arguments *arguments, uint64_t options, Option needed, Error *error);

#endif
