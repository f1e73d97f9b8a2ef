/* What a command declares about itself, and what it is given to work with. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"
#include "engine/engine.h"
#include "read/batch.h"
#include "write/output.h"
#include "write/process.h"
#include "write/rows.h"

typedef struct Context Context;

typedef struct {
    const char *name;
    const char *summary;
    const char *usage; /* the help above the options, and below them */
    const char *examples;
    uint64_t options;
    struct {
        const char *value;
        const char *help;
    } rewordings[OPTION_TOTAL];
    unsigned card_flags;
    unsigned formats; /* bit n stands for the format numbered n; the lowest is the default */
    Rules rules;      /* the default */
    bool takes_operands;
    bool target_is_range; /* which it then reads itself */
    Status (*run)(Context *context, Error *error);
} Command;

extern const Command CHECK_COMMAND, DEAL_COMMAND, EXPORT_COMMAND, HINT_COMMAND, MOVES_COMMAND,
    PLAY_COMMAND, PUZZLES_COMMAND, SOLVE_COMMAND, SQL_COMMAND, STATS_COMMAND, TARGETS_COMMAND,
    VERIFY_COMMAND;

#define PUZZLE_OPTIONS (TAKES(RULES) | TAKES(TARGET) | TAKES(DB))
#define CARD_OPTIONS (TAKES(FACES_TEN) | TAKES(DIGITS))
#define OUTPUT_OPTIONS (TAKES(FORMAT) | TAKES(OUTPUT))
#define FILE_OPTIONS (TAKES(HAND_COLUMN) | TAKES(RECORDS) | TAKES(ENCODING))
#define BATCH_OPTIONS (FILE_OPTIONS | TAKES(BATCH) | TAKES(TARGET_COLUMN) | TAKES(KEEP))
#define WRITES(format) (1U << FORMAT_##format)
#define ROW_FORMATS (WRITES(CSV) | WRITES(TSV) | WRITES(JSONL))

struct Context {
    const Command *command;
    Arguments arguments;
    Rules rules;
    int64_t any_target; /* as given */
    int32_t target;     /* the same, for commands that keep to the solvers' limits */
    unsigned card_flags;
    Format format;
    int exit_status; /* the highest so far */
    Engine *engine;  /* after context_open_engine */
    char database[4096];
    const Batch *batch; /* while --batch is being read */
    Pending pending;    /* for a command that holds rows back */
    Output output;
    Sink out;
};

static inline const char *given(const Context *context, Option option) {
    return context->arguments.given[option];
}

static inline bool format_is_rows(const Context *context) {
    return ROW_FORMATS >> context->format & 1;
}

extern const char *const FORMAT_NAMES[FORMAT_COUNT];

void print_help(Sink *out, const Command *command);

/* Checks the options against the command, and reads those that all commands share. */
Status context_start(Context *context, Error *error);

/* Completes or discards the output, and returns how the command has ended. */
Status context_finish(Context *context, Status status, Error *error);

void context_raise_exit(Context *context, int exit_status);

/* True when neither --rules nor HAND24_RULES chose them. */
bool rules_are_default(const Context *context);

/* On a terminal, says which rules are in force. */
void announce_rules(const Context *context);

Status context_read_jobs(const Context *context, int *jobs, Error *error);

Status context_open_engine(Context *context, Error *error);

/* For commands that cannot go on without a database: sets `context->database`. */
Status context_require_database(Context *context, Error *error);

/* Adds how to rebuild the database to the message. */
void advise_rebuilding(const Context *context, Error *error);

/* The cards on the command line, with the rules and target. */
Status context_read_question(const Context *context, Question *question, Error *error);

/* Those of FILE_OPTIONS. */
BatchOptions file_options(const Context *context);

/* Names the file and line on standard error. */
void report_bad_row(const Batch *batch, const BatchRow *row);

typedef Status RowHandler(Context *context, const BatchRow *row, void *state, Error *error);

/*
 * Reads the file of --batch: calls `handle` with a NULL row once the file is understood, and then
 * for each row. It reports bad rows itself, and stops early if the output fails.
 */
Status context_run_batch(Context *context, bool needs_answer, RowHandler *handle, void *state,
                         Error *error);

/* The same, or without --batch for the one row on the command line. */
Status context_run_rows(Context *context, bool needs_answer, RowHandler *handle, void *state,
                        Error *error);

/* In a batch, bad input that shows only in answering makes the row a bad one. Passes all else on.
 */
Status context_spoil_row(Context *context, BatchRow *row, Status status, const Error *error);

#endif
