/* The rows of `solve --batch`, which `deal` also writes. */
#ifndef CLI_HAND_ROWS_H
#define CLI_HAND_ROWS_H

#include "cli/batch_rows.h"

/* Starts as all zeros. */
typedef struct {
    BatchRows rows;
    Result result;
    size_t limit; /* of solutions in the `solutions` column */
} HandRows;

/* `listed` is how many solutions go into the list, when --with-solutions adds one. */
Status hand_rows_begin(Context *context, HandRows *table, size_t listed, Error *error);
Status hand_rows_add(Context *context, HandRows *table, const BatchRow *row, Error *error);
void hand_rows_end(HandRows *table);

#endif
