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

#define TOO_MANY_CELLS "the row has more than 4096 cells, which is the limit"

/* What a header settles. */
typedef struct {
    char delimiter;
    size_t width; /* in cells */
    Columns columns;
    bool is_one_column; /* so all the cells of a row are its hand */
    bool is_ragged;     /* there is no header to hold the rows to that width */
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

/* Whether the row that was split last would have a hand in a table of this shape. */
bool table_row_has_hand(Table *table, const TableShape *shape);

/* A line with no header, with its delimiter made one that cards may have between them. */
Text table_as_hand(Table *table, Text line, char delimiter);

/* For what a title says about the target. The source of the rows passes it on. */
OuterNumber *table_outer_number(Table *table);

size_t count_leading_empty_cells(Text line, char delimiter);

/*
 * These make a source of the lines from here on, which owns the table if they succeed. `names` is
 * NULL if the columns have none. `margin` counts the empty cells that every bare hand begins with.
 */
Status table_start_rows(Table *table, const TableShape *shape, const Text *names,
                        RecordSource *source, Error *error);
void table_start_bare_hands(Table *table, char delimiter, size_t margin, RecordSource *source);

#endif
