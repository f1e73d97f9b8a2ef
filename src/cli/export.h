/* What the formats of `export` share. */
#ifndef CLI_EXPORT_H
#define CLI_EXPORT_H

#include "cli/choosing.h"
#include "cli/row_table.h"
#include "game/split.h"

enum { SEQ_COLUMN = 4 };

typedef struct {
    Context *context;
    bool per_solution; /* else a row for each hand */
    Split split;
    RowTable table;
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
