/*
 * Where commands get their questions: from the command line, or from each row of the file of
 * --batch. A command sees rows either way.
 */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/context.h"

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

/*
 * Some bad input shows only in answering. In a batch, that makes the row a bad one; any other
 * failure is passed on.
 */
Status context_spoil_row(Context *context, BatchRow *row, Status status, const Error *error);

#endif
