/*
 * What a command declares about itself, and the Context that it is given to work with: its options,
 * its output, and an engine on the database if there is one.
 */
#ifndef CLI_CONTEXT_H
#define CLI_CONTEXT_H

#include "cli/options.h"
#include "pipeline/pipeline.h"
#include "sqlite/where.h"
#include "write/formats.h"
#include "write/terminal.h"

typedef struct Context Context;

typedef struct {
    const char *name;
    const char *summary;
    const char *usage; /* the help above the options, and below them */
    const char *examples;
    const OptionUse *options;
    unsigned card_flags;
    unsigned formats; /* the first of them in formats.h is the default */
    bool takes_operands;
    bool reads_standard_input; /* when it has no operands */
    bool target_is_range;      /* or a list, which it then reads itself */
    bool rules_are_list;       /* likewise */
    Status (*run)(Context *context, Error *error);
} Command;

#define PUZZLE_OPTIONS TAKES(rules), TAKES(target), TAKES(db)
#define CARD_OPTIONS TAKES(faces_ten), TAKES(digits)
#define OUTPUT_OPTIONS TAKES(format), TAKES(output), TAKES(force, NEEDS(output))

/* How to read the file that the option `file` names. */
#define FILE_OPTIONS(file)                                                                         \
    TAKES(input_format, NEEDS(file)), TAKES(delimiter, NEEDS(file)),                               \
        TAKES(header, NEEDS(file), EXCLUDES(no_header)), TAKES(no_header, NEEDS(file)),            \
        TAKES(hand_column, NEEDS(file)), TAKES(records, NEEDS(file)),                              \
        TAKES(encoding, NEEDS(file)), TAKES(target_last, NEEDS(file), EXCLUDES(target_column))
#define BATCH_OPTIONS TAKES(batch), FILE_OPTIONS(batch), TAKES(keep, NEEDS(batch)), TAKES(jobs)
#define TARGET_COLUMN_OPTION TAKES(target_column, NEEDS(batch), EXCLUDES(target))
#define EXCLUDE_OPTIONS                                                                            \
    TAKES(exclude), FILE_OPTIONS(exclude), TAKES(digits, NEEDS(exclude)),                          \
        TAKES(faces_ten, NEEDS(exclude)),                                                          \
        TAKES(no_target_last, NEEDS(exclude), EXCLUDES(target_last))

struct Context {
    const Command *command;
    Arguments arguments;
    Options options;
    Rules rules;
    int64_t any_target; /* as given */
    int32_t target;     /* the same, for commands that keep to the solvers' limits */
    unsigned card_flags;
    Format format;
    int exit_status; /* the highest so far */
    Engine *engine;  /* after context_open_engine */
    char database[4096];
    Progress progress;
    Where where;   /* after begin_choosing */
    Outlet outlet; /* after context_outlet */
    Output output;
    Sink out;
};

static inline bool command_takes(const Command *command, Option option) {
    return option_use(command->options, option);
}

/* Checks the options against the command, and reads those that all commands share. */
Status context_start(Context *context, Error *error);

/* Completes or discards the output, and returns how the command has ended. */
Status context_finish(Context *context, Status status, Error *error);

void context_raise_exit(Context *context, int exit_status);

/* True when neither --rules nor HAND24_RULES chose them. */
bool rules_are_default(const Context *context);

/* For a draw: says which seed it has, unless --seed chose that. */
void announce_seed(const Context *context, uint64_t seed);

/* The subject of rows, with what it points at. */
typedef struct {
    TableName table;
    const char *words[2 + MOST_OPTION_WORDS];
    RulesText rules;
    NumberText seed;
} TableAbout;

/* Its command leaves nothing to chance or the environment. With no draw, `seed` is NULL. */
void describe_table(const Context *context, const char *name, const uint64_t *seed,
                    TableAbout *about);

int context_jobs(const Context *context);

/*
 * For a command with many hands, it is shared among as many workers as --jobs says. On a terminal,
 * this also says which rules are in force.
 */
Status context_open_engine(Context *context, Error *error);

/* Starts the bar for a new stretch of work. context_finish wipes it. */
Progress *context_progress(Context *context, const char *label);

/* The output as a pipeline needs it. What that tallies goes into the exit status. */
Outlet *context_outlet(Context *context, const char *label);

/* For commands that cannot go on without a database: sets `context->database`. */
Status context_require_database(Context *context, Error *error);

/* Adds how to rebuild the database to the message. */
void advise_rebuilding(const Context *context, Error *error);

#endif
