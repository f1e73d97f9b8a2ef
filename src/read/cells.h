/* Splits CSV and TSV records into cells, and keeps a stray quote from swallowing later rows. */
#ifndef READ_CELLS_H
#define READ_CELLS_H

#include "read/lines.h"

#include <csv.h>

enum { MAX_CELLS = 4096 };
#define TOO_MANY_CELLS "the row has more than 4096 cells"

/* Starts as all zeros. The cells last until the next record or line is read. */
typedef struct {
    Text cells[MAX_CELLS];
    size_t count;
    const char *fault; /* why the record could not be split, or NULL */

    /* If set, two lines that it accepts are rows of their own, whatever quotes they hold. */
    bool (*is_row)(const void *context, Text line);
    const void *context;

    struct csv_parser parser;
    bool has_parser;
    bool record_ended;
    bool out_of_memory;
    char *bytes;
    size_t length;
    size_t capacity;
} Cells;

/* Splits the record that starts with `first`, taking more lines while a quoted cell is open. */
Status cells_read(Cells *cells, Lines *lines, Text first, char delimiter, Error *error);

void cells_free(Cells *cells);

#endif
