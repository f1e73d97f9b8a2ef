/*
 * A table is the source of records for CSV and TSV, and for a file with a bare hand on each line.
 * It splits rows into cells, and keeps a stray quote from swallowing the rows below. It does not
 * find its own shape: sniff.c tries shapes out on it, and then starts it with one.
 */
#ifndef READ_TABLE_H
#define READ_TABLE_H

#include "read/record.h"

typedef struct Table Table;

#define DELIMITERS "\t,;"

/* What a header settles. */
typedef struct {
    char delimiter;
    size_t width;   /* in cells */
    bool is_ragged; /* there is no header to hold the rows to that width */
    Columns columns;
} TableShape;

/* They last until the next row or line is read. */
typedef struct {
    const Text *texts;
    size_t count;
    const char *fault; /* why the row could not be split, or NULL */
} Cells;

/* NULL when memory runs out. */
Table *table_new(Lines *lines, const BatchOptions *options);
void table_free(Table *table);

/* Splits the row that starts with `first`, taking more lines while a quoted cell is open. */
Status table_split(Table *table, Text first, char delimiter, Cells *cells, Error *error);

/* The row that was split last, as the record that it would be in a table of this shape. */
Record table_try_shape(Table *table, const TableShape *shape);

/* For what a title says about the target. The source of the rows passes it on. */
OuterNumber *table_outer_number(Table *table);

size_t count_leading_empty_cells(Text line);

/*
 * These make a source of the lines from here on, which owns the table if they succeed. `names` is
 * NULL if the columns have none. `margin` counts the empty cells that every bare hand begins with.
 */
Status table_start_rows(Table *table, const TableShape *shape, const Text *names,
                        RecordSource *source, Error *error);
void table_start_bare_hands(Table *table, size_t margin, RecordSource *source);

#endif
