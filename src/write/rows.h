/*
 * Where rows of typed values go: the sink at the end of the pipeline. A row gets there in two
 * steps. Any thread encodes it as bytes, and the bytes are then passed on in order.
 *
 * A format takes part in one step. Either it encodes rows itself, and the bytes are its output; or
 * it takes rows one at a time, in order and with plain values, and this module packs them for the
 * way there.
 */
#ifndef WRITE_ROWS_H
#define WRITE_ROWS_H

#include "core/targets.h"
#include "write/output.h"
#include "write/value.h"

typedef struct Rows Rows;

/* It has `take` or `encode`. All else may be NULL or 0. */
typedef struct {
    size_t state_size; /* `rows->state` starts as so many zeros */
    Status (*begin)(Rows *rows, Error *error);
    Status (*take)(Rows *rows, const Value *values, Error *error);
    void (*encode)(const Rows *rows, const Value *values, Sink *sink);
    /* Quicker ways for the two functions of these names below. */
    void (*encode_solutions)(const Rows *rows, const Value *values, size_t seq_at,
                             const Result *result, Sink *sink);
    void (*encode_targets)(const Rows *rows, const Value *values, size_t target_at,
                           const uint8_t *fewest, Span span, Sink *sink);
    /* Also after a failure, even of `begin`. Returns the outcome. */
    Status (*end)(Rows *rows, Status status, Error *error);
    /* Gets the encoded bytes in place of `rows->out`. */
    Status (*pass)(Rows *rows, Text bytes, Error *error);
} RowFormat;

/* Each is a file of this folder. */
extern const RowFormat C_HEADER_ROWS, CSV_ROWS, DATASET_ROWS, JSON_ROWS, SQLITE_ROWS, TABLE_ROWS,
    TOTAL_ROWS, TSV_ROWS;

/* The subject of an export's rows. */
typedef struct {
    const char *name;
    Rules rules;
    int32_t target;
    const char *const *command; /* the arguments that make them again, for a dataset */
} TableName;

/* The last three are lists, which a format that has none writes as text. */
typedef enum {
    TYPE_TEXT,
    TYPE_INTEGER,
    TYPE_TRUTH,
    TYPE_REAL,
    TYPE_NUMBERS,
    TYPE_SOLUTIONS,
    TYPE_STEPS
} ColumnType;

static inline bool type_is_list(ColumnType type) {
    return type >= TYPE_NUMBERS;
}

/* That of a list's items, or else the type itself. */
static inline ColumnType type_of_items(ColumnType type) {
    return type == TYPE_NUMBERS ? TYPE_INTEGER : type_is_list(type) ? TYPE_TEXT : type;
}

static inline const char *type_in_sql(ColumnType type) {
    return type == TYPE_INTEGER || type == TYPE_TRUTH ? "INTEGER"
           : type == TYPE_REAL                        ? "REAL"
                                                      : "TEXT";
}

typedef struct {
    const char *name;
    ColumnType type;
    const char *meaning; /* of a column that a dataset can have; else NULL */
} Heading;

/* The caller sets the first six, and the rest start as zeros. */
struct Rows {
    const RowFormat *format;
    Sink *out;
    const Staged *file;  /* that `out` writes to, for a format that opens it itself */
    const void *subject; /* what else the format must be told; its own file says what */
    const Heading *columns;
    size_t count;

    void *state;
    Value *values; /* of the row being unpacked */
    Text *texts;
    Bytes packed;    /* what has come of an unfinished row */
    size_t tried_at; /* its length when it last proved so */
};

/* Call rows_end even if it fails. */
Status rows_begin(Rows *rows, Error *error);
Status rows_end(Rows *rows, Status status, Error *error);

/* Both steps at once, for plain values on one thread. */
Status rows_put(Rows *rows, const Value *values, Error *error);

void rows_encode(const Rows *rows, const Value *values, Sink *sink);

/*
 * A row for each solution of `result`: `values`, with a number from 1 in the column `seq_at` and
 * the solution in the next. The other values are no text and no lists.
 */
void rows_encode_solutions(const Rows *rows, Value *values, size_t seq_at, const Result *result,
                           Sink *sink);

/* The same for each target of `span` that has fewest cards, with those in the next column. */
void rows_encode_targets(const Rows *rows, Value *values, size_t target_at, const uint8_t *fewest,
                         Span span, Sink *sink);

/* The bytes may end anywhere. HAND24_STOPPED once `out` has failed, which holds the cause. */
Status rows_pass(Rows *rows, Text bytes, Error *error);

#endif
