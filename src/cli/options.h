/*
 * Every option of hand24, in the order of the help, and the command line as it was given. Each
 * command decides what its options mean, and may reword their help.
 */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/ordered_map.h"
#include "base/setting.h"
#include "core/hand.h"
#include "game/deal.h"
#include "solve/find.h"

/* X(name, spelling, its value or NULL, help, then any of the other fields of OptionInfo) */
/* clang-format off */
#define OPTIONS(X) \
    X(ANSWER, "answer", "TEXT", "an expression, or a claim such as 'no solution'", .once = true) \
    X(STEPS, "steps", NULL, "judge working, such as '1+2=3, 3+3=6, 6x4=24'") \
    X(BACKTRACK, "backtrack", NULL, "the working is a search, and may go back to any position") \
    X(ROUNDED, "rounded", NULL, "a decimal in the working may be rounded or cut") \
    X(EXTRACT, "extract", NULL, "first find the final answer in a longer reply") \
    X(MARKER, "marker", "TEXT", "find it by this marker alone, such as '<answer>'", .once = true) \
    X(UNARY_MINUS, "unary-minus", NULL, "allow a sign before a number or a bracket") \
    X(WITH_ANSWER, "with-answer", NULL, "add the text that was judged") \
    X(LIST, "list", NULL, "list the named analyses") \
    X(NAMED, "named", "NAME", "run one of them") \
    X(DEEP, "deep", NULL, "also solve every hand again, and compare") \
    X(HANDS, "hands", "N", "how many", .letter = 'n', .least = 1, .most = INT32_MAX) \
    X(RULES, "rules", "RULES", "as hand24 --help lists them") \
    X(TARGET, "target", "N", "the number to make (default 24)") \
    X(WITHIN, "within", "N", "failing that, the nearest within N", .least = 1, .most = MOST_REACH) \
    X(EFFORT, "effort", "N", "search N times as long before saying unknown", .least = 1, .most = MOST_EFFORT) \
    X(RANGE, "range", "1-1000", "the targets to look at, within 1 to 100000") \
    X(MISSING, "missing", NULL, "list those that cannot be made") \
    X(FACES_TEN, "faces-ten", NULL, "count J, Q and K as 10") \
    X(DIGITS, "digits", NULL, "read each digit as a card, as in 0046") \
    X(FEWEST, "fewest", NULL, "under :some, only the solutions with the fewest cards") \
    X(COUNT, "count", NULL, "print only the count") \
    X(LIMIT, "limit", "N", "list the first N solutions, then the full count", .most = SIZE_MAX) \
    X(SIZE, "size", "LIST", "hand sizes from 2 to 8 (default 4,5,6; for tiles, 6)", .least = 2, .most = 8) \
    X(NUMBERS, "numbers", "1-100", "the numbers to draw from, within 0 to 1000") \
    X(TILES, "tiles", NULL, "instead, six of Countdown's 24 tiles") \
    X(DECK, "deck", "DECK", "cards (default), tiles, numbers such as 0-9, or copies such as 1-10x4") \
    X(MAX_CARD, "max-card", "N", "the highest rank (default 13)") \
    X(LEVEL, "level", "LEVEL", "easy, medium or hard: a third of the solvable hands", .least = 1, .most = 3) \
    X(SOLVABLE, "solvable", NULL, "only hands with a solution") \
    X(UNSOLVABLE, "unsolvable", NULL, "only hands with no solution") \
    X(UNSOLVABLE_SHARE, "unsolvable-share", "PERCENT", "this share of the rows has no solution", .most = 100) \
    X(WHERE, "where", "SQL", "only hands that meet a condition on the view `hands`", .once = true) \
    X(EXCLUDE, "exclude", "FILE", "leave out the hands in FILE; may be repeated") \
    X(SAMPLE, "sample", "N", "N of the hands that the other options leave", .least = 1, .most = INT32_MAX) \
    X(SPLIT, "split", "80,10,10", "add a column: train, validation or test, by these percentages") \
    X(SPLIT_BY, "split-by", "WHAT", "hand (default) or target: what stays on one side") \
    X(PROMPT, "prompt", "TEXT", "add a column: TEXT, with {nums} and {target} filled in", .once = true) \
    X(SEED, "seed", "S", "the same seed gives the same rows (default 0)", .most = UINT64_MAX) \
    X(SKIP, "skip", "N", "pass over the first N hands of the seed's order") \
    X(RAMP, "ramp", NULL, "go from easy to hard") \
    X(SHEETS, "sheets", "N", "so many worksheets, with no hand twice") \
    X(TITLE, "title", "TEXT", "a worksheet's title", .once = true) \
    X(LANG, "lang", "CODE", "its language: ") \
    X(BATCH, "batch", "FILE", "a row for each record in FILE, or in standard input for -", .once = true) \
    X(RECORDS, "records", "PATH", "the array of records inside a JSON object", .once = true) \
    X(ENCODING, "encoding", "NAME", "the file's encoding, such as windows-1252 or gbk") \
    X(HAND_COLUMN, "hand-column", "COL", "the hand's column: a name, number or path; or one a card") \
    X(TARGET_COLUMN, "target-column", "COL", "the target's column") \
    X(TARGET_LAST, "target-last", NULL, "the last number of each hand in the file is its target") \
    X(ANSWER_COLUMN, "answer-column", "COL", "the answer's column") \
    X(KEEP, "keep", "LIST", "copy these fields, or all, to each row; line is its number", .once = true) \
    X(EACH, "each", NULL, "a row for each item of a list of answers") \
    X(TOTALS_BY, "totals-by", "FIELD", "instead, a row of totals for each value of FIELD", .once = true) \
    X(WITH_SOLUTIONS, "with-solutions", NULL, "add the list of solutions to each row") \
    X(WITH_STEPS, "with-steps", NULL, "add the first solution as steps") \
    X(FORMAT, "format", "FORMAT", "") \
    X(QUIET, "quiet", NULL, "answer by exit status alone", .letter = 'q') \
    X(JOBS, "jobs", "N", "threads (default: one for each core)", .letter = 'j', .least = 1, .most = MAX_JOBS) \
    X(SOURCE, "source", "SOURCE", "auto (default), database or live") \
    X(DB, "db", "FILE", "the database (default $HAND24_DB, or the installed one)") \
    X(OUTPUT, "output", "FILE", "write FILE, whole or not at all", .letter = 'o') \
    X(HELP, "help", NULL, "show this help", .letter = 'h') \
    X(VERSION, "version", NULL, "show the version")
/* clang-format on */

#define AS_OPTION(name, ...) OPT_##name,
typedef enum { OPTIONS(AS_OPTION) OPTION_TOTAL } Option;

/* For sets of options. */
#define TAKES(name) ((uint64_t)1 << OPT_##name)
_Static_assert(OPTION_TOTAL <= 64, "a set of options fits 64 bits");

typedef struct {
    const char *name;
    const char *flag; /* the same, with its dashes */
    const char *value;
    const char *help;
    char letter;
    bool once;      /* a second would silently replace a file or a filter */
    uint64_t least; /* where it is read as a number */
    uint64_t most;
} OptionInfo;

extern const OptionInfo OPTION_INFO[OPTION_TOTAL];

typedef struct {
    const char *given[OPTION_TOTAL];    /* the last value, "" for a switch, NULL if absent */
    const char *excludes[MAX_EXCLUDES]; /* --exclude alone adds up */
    size_t exclude_count;
    char **operands;
    int operand_count;
} Arguments;

Status arguments_parse(int argc, char **argv, Arguments *arguments, Error *error);

const char *option_name(Option option);

/* For library code that reads its own settings. They last as long as `arguments`. */
Settings options_as_settings(const Arguments *arguments);

/* These leave `*value` as it is when the option is absent. `choices` ends with NULL. */
Status option_number(const Arguments *arguments, Option option, uint64_t *value, Error *error);
Status option_choice(const Arguments *arguments, Option option, const char *const *choices,
                     int *value, Error *error);

/* Fails if both are given. */
Status options_exclude(const Arguments *arguments, Option a, Option b, Error *error);

/* Fails if any of the set `options` is given without `needed`. */
Status options_need(const Arguments *arguments, uint64_t options, Option needed, Error *error);

#endif
