/* The inside of a Batch, for the files that implement batch.h. */
#ifndef READ_BATCH_PRIVATE_H
#define READ_BATCH_PRIVATE_H

#include "base/memory.h"
#include "read/cells.h"
#include "read/columns.h"
#include "read/json_reader.h"

typedef enum { LAYOUT_HANDS, LAYOUT_TABLE, LAYOUT_JSON_LINES, LAYOUT_JSON_DOCUMENT } FileLayout;

/* What a header settles. In JSON, the keys of the latest record stand in for one. */
typedef struct {
    char delimiter;
    size_t width; /* in cells */
    Columns columns;
    Status status; /* a header can be recognised and still be ambiguous */
    Error error;
} TableShape;

typedef struct {
    const char **names;
    struct KeptField *fields;
    Text *values;
    size_t count;
    bool all;
    bool noted_new_field;
    Arena arena;
} Keeping;

struct Batch {
    BatchOptions options;
    Lines *lines;
    FileLayout layout;
    size_t margin; /* with no header: the empty cells that every row begins with */
    TableShape table;
    Header header;
    Arena header_arena;
    Keeping keeping;
    bool noted_encoding;
    bool any_row;
    bool any_good_row;

    /* The record in hand. */
    bool read_ahead; /* it has not been handed out yet */
    Text bare_line;
    Cells cells;
    Json record;
    Json *values; /* of a JSON record, in the order of the header */
    size_t values_capacity;
    Text *answers;
    size_t answers_capacity;
    Arena scratch;
    BatchRow row;

    JsonReader *json;
    JsonReader *cell_json; /* for JSON inside text */
    bool json_ended;
    Status json_status; /* of a document; reported after the records before the fault */
    Error json_error;
};

static inline bool batch_is_json(const Batch *batch) {
    return batch->layout >= LAYOUT_JSON_LINES;
}

/* For telling cards from other text, where a year should not count as one. */
static inline unsigned sniffing_flags(const Batch *batch) {
    return batch->options.card_flags & ~(unsigned)CARDS_LARGE;
}

/* A hand that could not be read is not shown half made. */
static inline Status keep_cards_if(BatchRow *row, Status status) {
    if (status != HAND24_OK)
        row->question.cards.count = 0;
    return status;
}

/* batch.c */

/* Names the file and line. */
Status batch_refuse(const Batch *batch, size_t line, const char *cause, Error *error);

/* Copies the names. With NULL names, the columns have none. */
Status batch_set_header(Batch *batch, const Text *names, size_t count, Error *error);

/* True for an empty line, and for a row of empty cells. */
bool line_is_blank(const Line *line);

size_t count_leading_empty_cells(Text line);

/* For a line with no header above it: every cell is a card. */
Status read_bare_hand(Text line, unsigned flags, Cards *cards, Error *error);

/* batch_sniff.c: sets the layout, and leaves the lines at the first row. */
Status batch_sniff(Batch *batch, Error *error);

/* batch_json.c */

/* Sets a JSON layout if `line` starts one. It may read on. */
Status sniff_json(Batch *batch, const Line *line, bool is_first, Error *error);

/* Reads the first record ahead, and refuses a file whose keys or arrays leave a doubt. */
Status open_json(Batch *batch, Error *error);

/* Sets the row's line, which is 0 at the end, and marks the row bad if it cannot be parsed. */
Status load_json_record(Batch *batch, Error *error);

/* batch_fields.c. Here HAND24_BAD_INPUT makes a bad row. */

/* The value is missing if the column is, or if its path leads nowhere. */
Status field_value(Batch *batch, Column column, Json *value, Error *error);

Status read_hand(Batch *batch, const TableShape *table, Cards *cards, Error *error);

/* Fills the row from the record in hand. */
Status read_fields(Batch *batch);

/* batch_keep.c */
Status keep_begin(Batch *batch, Error *error);
void keep_find_columns(Batch *batch);
Status keep_values(Batch *batch, Error *error);
Status keep_end(const Batch *batch, Error *error);
bool keep_has_column(const Batch *batch, size_t column);

/* batch_note.c: says so if the default target was assumed beside a field that could be one. */
void note_assumed_target(Batch *batch);

#endif
