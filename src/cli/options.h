/*
 * Every option of hand24, in the order of the help. A command lists those that it takes, and its
 * command line is then read once into an Options, which has a field for each.
 */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/cores.h"
#include "base/setting.h"
#include "check/judge.h"
#include "game/deal.h"
#include "pipeline/columns.h"
#include "solve/find/find.h"

/*
 * X(kind, field, spelling, its value or NULL, help, then any other fields of OptionInfo). Options
 * of different commands may share a spelling, if all or none of them have a value.
 */
/* clang-format off */
#define OPTIONS(X) \
    X(Text, answer, "answer", "TEXT", "an expression, or a claim such as 'no solution'", .once = true, .may_be_empty = true) \
    X(Switch, steps, "steps", NULL, "judge working, such as '1+2=3, 3+3=6, 6x4=24'", .adds = {COL_STEP, COL_LOST_AT}) \
    X(Switch, backtrack, "backtrack", NULL, "the working is a search, and may go back to any position") \
    X(Switch, rounded, "rounded", NULL, "a decimal in the working may be rounded or cut") \
    X(Switch, extract, "extract", NULL, "first find the final answer in a longer reply") \
    X(Text, marker, "marker", "TEXT", "find it by this marker alone, such as '<answer>'", .once = true) \
    X(Switch, unary_minus, "unary-minus", NULL, "allow a sign before a number or a bracket") \
    X(Switch, with_answer, "with-answer", NULL, "add the text that was judged", .adds = {COL_ANSWER}) \
    X(Switch, list, "list", NULL, "list the named analyses") \
    X(Text, named, "named", "NAME", "run one of them") \
    X(Switch, deep, "deep", NULL, "also solve every hand again, and compare") \
    X(Number, hands, "hands", "N", "how many", .letter = 'n', .least = 1, .most = INT32_MAX) \
    X(Text, rules, "rules", "RULES", "as hand24 --help lists them") \
    X(Text, target, "target", "N", "the number to make (default 24)") \
    X(Number, within, "within", "N", "failing that, the nearest within N", .least = 1, .most = MOST_REACH, .adds = {COL_REACHED, COL_DISTANCE}) \
    X(Number, near, "within", "N", "a sound answer that misses by at most N is near", .most = MOST_WITHIN, .adds = {COL_DISTANCE}) \
    X(Number, effort, "effort", "N", "search N times as long before saying unknown", .least = 1, .most = MOST_EFFORT, .usual = 1) \
    X(Text, range, "range", "1-1000", "the targets to look at, within 1 to 100000") \
    X(Switch, missing, "missing", NULL, "list those that cannot be made", .adds = {COL_MISSING}) \
    X(Switch, faces_ten, "faces-ten", NULL, "count J, Q and K as 10") \
    X(Switch, digits, "digits", NULL, "read each digit as a card, as in 0046") \
    X(Switch, fewest, "fewest", NULL, "under :some, only the solutions with the fewest cards") \
    X(Switch, count, "count", NULL, "print only the count") \
    X(Number, limit, "limit", "N", "list the first N solutions, then the full count", .most = SIZE_MAX, .usual = SIZE_MAX) \
    X(Text, size, "size", "LIST", "hand sizes from 2 to 8 (default 4,5,6; for tiles, 6)") \
    X(Text, numbers, "numbers", "1-100", "the numbers to draw from, within 0 to 1000") \
    X(Text, deck, "deck", "DECK", "cards (default), tiles (under countdown), numbers as 0-9, or copies as 1-10x4") \
    X(Text, max_card, "max-card", "N", "the highest rank (default 13)") \
    X(Text, level, "level", "LEVEL", "easy, medium or hard: a third of the solvable hands") \
    X(Number, hint_level, "level", "N", "1: whether it can be solved (default); 2: a first step; 3: all steps", .least = 1, .most = 3, .usual = 1) \
    X(Text, difficulty, "difficulty", "LOW-HIGH", "the scores that a solvable puzzle may have, as in 40-99.5") \
    X(Switch, solvable, "solvable", NULL, "only hands with a solution") \
    X(Switch, unsolvable, "unsolvable", NULL, "only hands with no solution") \
    X(Number, unsolvable_share, "unsolvable-share", "N", "N percent of the rows have no solution", .most = 100) \
    X(Text, where, "where", "SQL", "only hands that meet a condition on the columns of `hands`", .once = true) \
    X(List, exclude, "exclude", "FILE", "leave out the hands in FILE; may be repeated") \
    X(Number, sample, "sample", "N", "N of the hands that the other options leave", .least = 1, .most = INT32_MAX) \
    X(Text, split, "split", "80,10,10", "add a column: train, validation or test, by these percentages") \
    X(Text, part, "part", "PART", "draw only train, validation or test puzzles (default split 90,5,5)") \
    X(Number, split_seed, "split-seed", "S", "a hand's part depends on this, and not on --seed (default 0)", .most = UINT64_MAX) \
    X(Text, split_by, "split-by", "WHAT", "hand (default) or target: what stays in one part") \
    X(Text, prompt, "prompt", "TEXT", "add a column: TEXT, with {nums} and {target} filled in", .once = true) \
    X(Number, seed, "seed", "S", "the same seed draws the same again (default: a fresh one)", .most = UINT64_MAX) \
    X(Text, skip, "skip", "N", "pass over the first N hands of the seed's order") \
    X(Switch, ramp, "ramp", NULL, "go from easy to hard") \
    X(Text, sheets, "sheets", "N", "so many worksheets, with no hand twice") \
    X(Text, title, "title", "TEXT", "a worksheet's title", .once = true) \
    X(Text, lang, "lang", "CODE", "its language: ") \
    X(Text, batch, "batch", "FILE", "a row for each record in FILE, or in standard input for -", .once = true) \
    X(Text, input_format, "input-format", "NAME", "lines, csv, tsv, jsonl or json (default: by its content)") \
    X(Text, delimiter, "delimiter", "C", "the character between its cells, or tab") \
    X(Switch, header, "header", NULL, "its first row is the header") \
    X(Switch, no_header, "no-header", NULL, "it has no header and no title") \
    X(Text, records, "records", "PATH", "the array of records inside a JSON object", .once = true) \
    X(Text, encoding, "encoding", "NAME", "its encoding, if that is not UTF-8, such as windows-1252 or gbk") \
    X(Text, hand_column, "hand-column", "COL", "the hand's column: a name, number or path; or one a card") \
    X(Text, target_column, "target-column", "COL", "the target's column") \
    X(Switch, target_last, "target-last", NULL, "the last number of each hand in the file is its target") \
    X(Switch, no_target_last, "no-target-last", NULL, "it is a card like the others") \
    X(Text, answer_column, "answer-column", "COL", "the answer's column") \
    X(Text, keep, "keep", "LIST", "copy these fields, or all, to each row; line is its number", .once = true) \
    X(Switch, each, "each", NULL, "a row for each item of a list of answers", .adds = {COL_ITEM}) \
    X(Text, totals_by, "totals-by", "FIELD", "instead, a row of totals for each value of FIELD", .once = true) \
    X(Switch, with_solutions, "with-solutions", NULL, "add the list of solutions to each row", .adds = {COL_SOLUTIONS}) \
    X(Switch, with_steps, "with-steps", NULL, "add the first solution as steps", .adds = {COL_STEPS}) \
    X(Switch, with_structure, "with-structure", NULL, "add the core, spare cards, shape and largest step of each solution") \
    X(Text, format, "format", "FORMAT", "") \
    X(Switch, quiet, "quiet", NULL, "answer by exit status alone", .letter = 'q') \
    X(Number, jobs, "jobs", "N", "threads (default: one for each core)", .letter = 'j', .least = 1, .most = MAX_JOBS) \
    X(Text, source, "source", "SOURCE", "auto (default), database or live") \
    X(Text, db, "db", "FILE", "the database (default $HAND24_DB, or the installed one)") \
    X(Text, output, "output", "FILE", "write FILE, whole or not at all; its name chooses the format", .letter = 'o') \
    X(Switch, force, "force", NULL, "replace all of that file, even if it holds tables") \
    X(Switch, help, "help", NULL, "show this help", .letter = 'h') \
    X(Switch, version, "version", NULL, "show the version")
/* clang-format on */

/* The four kinds. One that was not given is false, NULL, its usual value or empty. */
typedef bool OptionSwitch;
typedef const char *OptionText;
typedef struct {
    bool is_given;
    uint64_t value;
} OptionNumber;
typedef struct {
    const char *const *items;
    size_t count;
} OptionList;

#define AS_FIELD(kind, field, ...) Option##kind field;
typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding): in the order of the help */
    ColumnSet asked; /* what the options add to rows */
    OPTIONS(AS_FIELD)
} Options;

#define OPTION(field) OPTION_##field
#define AS_OPTION(kind, field, ...) OPTION(field),
typedef enum { NO_OPTION, OPTIONS(AS_OPTION) OPTION_END } Option;

typedef enum { KIND_Switch, KIND_Text, KIND_Number, KIND_List } OptionKind;

typedef struct {
    size_t offset;    /* of its field */
    const char *flag; /* with its dashes */
    const char *value;
    const char *help;
    OptionKind kind;
    char letter;
    bool once; /* a second would silently replace a file or a filter */
    bool may_be_empty;
    uint64_t least, most, usual; /* of a number */
    ColumnId adds[2];            /* to the rows of a command that can have them */
} OptionInfo;

extern const OptionInfo OPTION_INFO[OPTION_END];

/* How one command takes an option. */
typedef struct {
    Option option;
    Option needs;
    Option excludes;
    const char *value; /* these two reword its help */
    const char *help;
} OptionUse;

/* As in `OPTION_USES(TAKES(steps), TAKES(rounded, NEEDS(steps)))`. */
#define OPTION_USES(...) ((const OptionUse[]){__VA_ARGS__, {.option = NO_OPTION}})
#define TAKES(...) TAKES_WITH(__VA_ARGS__, )
#define TAKES_WITH(field, ...)                                                                     \
    { .option = OPTION(field), __VA_ARGS__ }
#define NEEDS(field) .needs = OPTION(field)
#define EXCLUDES(field) .excludes = OPTION(field)
#define HELP(its_value, its_help) .value = (its_value), .help = (its_help)

/* NULL if the list lacks it. */
const OptionUse *option_use(const OptionUse *uses, Option option);

/* A command line as it was written, before it is known whose it is. */
typedef struct {
    const char *written[OPTION_END];    /* by the first option of each spelling; "" for a switch */
    const char *excludes[MAX_EXCLUDES]; /* of the one option that adds up */
    size_t exclude_count;
    char **operands;
    int operand_count;
} Arguments;

Status arguments_parse(int argc, char **argv, Arguments *arguments, Error *error);

/* Its last value, or NULL. */
const char *argument_for(const Arguments *arguments, Option option);

/* The options as words of a command line again, and then NULL. */
enum { MOST_OPTION_WORDS = 2 * (OPTION_END + MAX_EXCLUDES) };
void arguments_as_words(const Arguments *arguments, const char *words[MOST_OPTION_WORDS]);

/* For library code that reads its own settings. They last as long as `arguments`. */
Settings arguments_as_settings(const Arguments *arguments);

/* Holds the arguments to what `command` takes, and fills `options`, which point into them. */
Status options_read(const Arguments *arguments, const char *command, const OptionUse *uses,
                    Options *options, Error *error);

#endif
