/* The answer for one hand as `solve` gives it, and its row, which `deal` also writes. */
#ifndef CLI_HAND_ROWS_H
#define CLI_HAND_ROWS_H

#include "cli/row_table.h"

/* Starts as all zeros but for the limit and reach. */
typedef struct {
    size_t limit;  /* of solutions to list, where a list is wanted */
    int32_t reach; /* of --within, or 0 */
    RowTable table;
    Result result;
} HandRows;

/* Fills `result`, for the nearest target if there is a reach. */
Status hand_rows_answer(Context *context, HandRows *rows, const BatchRow *row, size_t limit,
                        Error *error);

Status hand_rows_begin(Context *context, HandRows *rows, Error *error);
Status hand_rows_add(Context *context, HandRows *rows, const BatchRow *row, Error *error);
void hand_rows_end(HandRows *rows);

/* For --with-steps in the format text. */
Status print_steps_if_asked(Context *context, const Puzzle *puzzle, Error *error);

#endif
