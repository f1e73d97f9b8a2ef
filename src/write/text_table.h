/* Rows in aligned columns, for people. The first rows set the widths, and the rest stream. */
#ifndef WRITE_TEXT_TABLE_H
#define WRITE_TEXT_TABLE_H

#include "write/rows.h"

#include <locale.h>

/* Starts as all zeros. */
typedef struct {
    Sink *sink;
    size_t count; /* of columns */
    struct TableColumn *columns;
    Text *held; /* the cells not yet printed, row after row */
    size_t held_count;
    size_t held_capacity;
    bool started;
    locale_t utf8; /* knows the widths of characters; without it, each counts as one */
    Arena arena;
} TextTable;

Status text_table_begin(TextTable *table, Sink *sink, const char *const *names, size_t count,
                        Error *error);

/* The values are null, integers, decimals or text. */
Status text_table_add(TextTable *table, const Value *values, Error *error);

/* Prints what is left. It is safe on a table that never began. */
void text_table_end(TextTable *table);

#endif
