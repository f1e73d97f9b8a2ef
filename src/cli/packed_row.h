/* A row of a batch as a few bytes that point nowhere, in which it can wait for a worker. */
#ifndef CLI_PACKED_ROW_H
#define CLI_PACKED_ROW_H

#include "read/batch_types.h"

/* `kept` is the number of kept fields. The bytes are aligned for any number. */
size_t packed_size(const BatchRow *row, size_t kept);
void row_pack(const BatchRow *row, size_t kept, void *bytes);

/* The row points into `bytes`, which this makes ready for that. */
void row_unpack(void *bytes, BatchRow *row);

#endif
