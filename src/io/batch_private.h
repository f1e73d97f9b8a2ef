/* The inside of a Batch, for the files that implement batch.h. */
#ifndef IO_BATCH_PRIVATE_H
#define IO_BATCH_PRIVATE_H

#include "io/cells.h"
#include "io/columns.h"

typedef enum { LAYOUT_HANDS, LAYOUT_TABLE, LAYOUT_JSON } FileLayout;

/* What a header settles. */
typedef struct {
    char delimiter;
    size_t width; /* in cells */
    Columns columns;
} TableShape;

struct Batch {
    BatchOptions options;
    Lines *lines;
    FileLayout layout;
    size_t margin; /* with no header: the empty cells that every row begins with */
    TableShape table;
    Cells cells;
    BatchRow row;

    struct json_t *record;
    Text *answers;
    size_t answers_capacity;
    char numbers[4][32]; /* JSON numbers, as the text that a cell would hold */
};

/* Sets the layout, and leaves the lines at the first row. */
Status batch_sniff(Batch *batch, Error *error);

/* True for an empty line, and for a row of empty cells. */
bool line_is_blank(const Line *line);

size_t count_leading_empty_cells(Text line);

/* For a line with no header above it: every cell is a card. */
Status read_bare_hand(Text line, bool faces_ten, Hand *hand, Error *error);

/* The hand in a record that has just been split. */
Status read_table_hand(const Batch *batch, const TableShape *table, Hand *hand, Error *error);

/* Sets the row's rules and target from these texts, where they are not empty. */
Status read_settings(BatchRow *row, Text rules, Text target);

/* Fills `batch->row`. HAND24_BAD_INPUT, explained in the row, makes it a bad row. */
Status read_json_row(Batch *batch, Text line);

/* Refuses a first object in which two keys fit one field. */
Status check_json_keys(Batch *batch, Text line, Error *error);

#endif
