/*
 * This is the one reader of batch files: a hand a line, CSV, TSV or JSON (see docs/input.md). It
 * turns bytes into records, and records into questions:
 *
 *   decoder, lines       bytes become lines of UTF-8
 *   sniff                the flags, or else the first lines, choose a source of records
 *   table, json_source   the two sources; what they give is in record.h
 *   interpret            a record becomes a question, by way of hand_field and answer_field
 *   kept_fields          its other fields are copied to the row
 *   other_target,        or stop the reading, if one of them may be the real target or answer
 *   other_answer
 */
#ifndef READ_BATCH_H
#define READ_BATCH_H

#include "read/batch_types.h"

typedef struct Batch Batch;

/* Of a good row that was read within the solvers' limits. */
Puzzle row_puzzle(const BatchRow *row);

/* Works out the format. An ambiguous file is HAND24_BAD_INPUT. Close it even if this fails. */
Status batch_open(const char *path, const BatchOptions *options, Batch **opened, Error *error);
void batch_close(Batch *batch);

/* `*next` is NULL after the last one. A bad row is no failure. */
Status batch_next(Batch *batch, const BatchRow **next, Error *error);

const char *batch_name(const Batch *batch);

/* The names of the kept fields. */
const char *const *batch_kept_names(const Batch *batch, size_t *count);

#endif
