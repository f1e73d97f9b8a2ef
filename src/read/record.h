/*
 * A record is one entry of a batch file, cut into fields but not yet understood: a row of a table,
 * or a JSON value. Every format is a RecordSource that gives records, so nothing after it needs to
 * know the format. This module also finds a field of a record, by its column and its path.
 */
#ifndef READ_RECORD_H
#define READ_RECORD_H

#include "read/columns.h"
#include "json/reader.h"

enum { MAX_FIELDS = 4096 };

typedef enum {
    RECORD_LINE,   /* a line with no header above it, in `whole` */
    RECORD_VALUE,  /* a JSON value that has no fields, in `whole` */
    RECORD_CELLS,  /* a row of a table, in `cells`; and in `whole` if it has no quotes */
    RECORD_MEMBERS /* the parts of a JSON object or array, in `members` */
} RecordForm;

/* It lasts until its source is asked for the next. */
typedef struct {
    RecordForm form;
    size_t line;
    const char *fault;      /* why no question can be read from it; or NULL */
    const char *hand_fault; /* the same, where the rules and target are still worth showing */
    Json whole;
    const Text *cells;
    const Json *members;
    size_t field_count; /* it may differ from the header's count */
    Header header;
    char delimiter;         /* of the cells */
    bool is_one_column;     /* so all its cells are the hand, as in `2,6,10,13` */
    bool has_new_header;    /* it differs from that of the record before */
    const Columns *columns; /* of cells or members */
} Record;

typedef struct {
    void *state;
    /* `*record` is NULL after the last. A record with a fault is no failure. */
    Status (*next)(void *state, const Record **record, Error *error);
    void (*close)(void *state);
    Header first_header;             /* it lasts until `next` is called */
    bool has_only_header;            /* no record can bring another */
    const OuterNumber *outer_number; /* among what lies around the records so far; or NULL */
} RecordSource;

/* Holds what is made while one record is read. Starts as all zeros. */
typedef struct {
    Arena arena; /* to be reset between records */
    JsonReader *inner_json;
} Scratch;

void scratch_free(Scratch *scratch);

/* True for what no source makes a record of: an empty line, or a row of empty cells. */
bool line_is_blank(const Line *line, char delimiter);

/* Programs often save an object or a list as JSON inside a cell or a string. */
bool holds_inner_json(Json value);
Status parse_inner_json(Scratch *scratch, Json *value, Error *error);

/*
 * Replaces `value` with what lies at `path` within it, which may be nothing. A `*` stands for every
 * item of a list, and so a path with one gives a list.
 */
Status follow_path(Scratch *scratch, Text path, Json *value, Error *error);
bool path_has_star(Text path);

typedef struct {
    char text[32];
} NumberDigits;

/*
 * The value as a cell would hold it. The point in a JSON number is never for thousands, so given
 * `digits`, such a number is written there afresh.
 */
Status value_as_text(Json value, NumberDigits *digits, Text *text, Error *error);

/* A cell is a string. The value is missing past the last field: programs leave out empty cells. */
static inline Json record_value(const Record *record, size_t at) {
    if (at >= record->field_count)
        return NO_JSON;
    return record->form == RECORD_CELLS ? (Json){JSON_STRING, record->cells[at]}
                                        : record->members[at];
}

/* The same for a column that may have a path. */
static inline Status record_field(const Record *record, Column column, Scratch *scratch,
                                  Json *value, Error *error) {
    *value = record_value(record, column.at);
    return column.path.bytes ? follow_path(scratch, column.path, value, error) : HAND24_OK;
}

#endif
