/* Rows as Arrow's record batches. A column has the type that it has in JSON Lines. */
#ifndef WRITE_ARROW_H
#define WRITE_ARROW_H

#include "write/arrow_abi.h"
#include "write/rows.h"

/* The subject of ARROW_ROWS. `take` gets each batch in turn, and owns it even if it fails. */
typedef struct {
    Status (*take)(void *context, ArrowArray *batch, Error *error);
    void *context;
} BatchTaker;

extern const RowFormat ARROW_ROWS;

/* The names must last for ever. False when memory runs out. */
bool arrow_schema(const Heading *columns, size_t count, ArrowSchema *schema);

#endif
