/*
 * Where commands get their questions: from the command line, or from each row of the file of
 * --batch. A command sees rows either way.
 */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/workers.h"

/* The cards on the command line, with the rules and target. */
Status context_read_question(const Context *context, Question *question, Error *error);

/* Those of FILE_OPTIONS. */
BatchOptions file_options(const Context *context);

/* Names the file and line on standard error. */
void report_bad_row(const Context *context, const Batch *batch, const BatchRow *row);

/* A command that answers rows. In a batch, each thread does so with a copy of its state. */
typedef struct {
    StateKind kind;
    Status (*answer)(Context *context, const BatchRow *row, void *state, Error *error);
    bool needs_answer; /* in each row */
} RowCommand;

/*
 * Begins the state, and answers each row of the file of --batch; or without that, the one row on
 * the command line. It reports bad rows itself, and stops early if the output fails. The caller
 * ends the state.
 */
Status context_run_rows(Context *context, const RowCommand *command, void *state, Error *error);

/*
 * Some bad input shows only in answering. In a batch, that makes `*row` a bad copy in
 * `spoilt`; any other failure is passed on.
 */
Status context_spoil_row(Context *context, const BatchRow **row, BatchRow *spoilt, Status status,
                         const Error *error);

#endif
