/* Output rows that start with the fields kept from the input. */
#ifndef CLI_BATCH_ROWS_H
#define CLI_BATCH_ROWS_H

#include "cli/command.h"

/* Starts as all zeros. */
typedef struct {
    Rows rows;
    size_t kept;
    Value *values;
    Arena arena;
} BatchRows;

/* A kept field whose name is taken gets `input_` in front. Call batch_rows_end even if it fails. */
Status batch_rows_begin(Context *context, BatchRows *table, const char *const *columns,
                        size_t count, Error *error);
void batch_rows_write(BatchRows *table, const Text *kept, const Value *values);
void batch_rows_end(BatchRows *table);

/* The first three values of most rows: rules, target and hand. */
void puzzle_values(const BatchRow *row, Value *values);

#endif
