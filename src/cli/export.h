/* What the formats of `export` share. */
#ifndef CLI_EXPORT_H
#define CLI_EXPORT_H

#include "cli/selection.h"

enum { MAX_EXPORT_COLUMNS = 17, SEQ_COLUMN = 4 };

typedef struct {
    Context *context;
    bool per_solution; /* else a row for each hand */
    bool is_split;
    uint64_t train_percent;
    uint64_t validation_percent;
    const char *columns[MAX_EXPORT_COLUMNS];
    const char *types[MAX_EXPORT_COLUMNS]; /* in SQL */
    size_t column_count;
    Selection selection;
    Result result;
} Export;

/* In a row for each solution, the values of seq and expr are left for the writer to fill in. */
typedef Status HandWriter(Export *export, const Value *values, void *state, Error *error);

/* Answers each selected hand into `export->result`, and passes its row on. */
Status export_each_hand(Export *export, HandWriter *write, void *state, Error *error);

Status export_sqlite(Export *export, Error *error);
Status export_c_header(Export *export, Error *error);

#endif
