/*
 * Opens the source of records that fits a file. What the user has not told, it finds by passing
 * over titles until it meets JSON, a header that it knows or a bare hand. It looks no further than
 * it must, since the writer of a pipe may be waiting for an answer.
 */
#ifndef READ_SNIFF_H
#define READ_SNIFF_H

#include "read/record.h"

/* An ambiguous file is HAND24_BAD_INPUT. `source` starts as all zeros, and stays so on failure. */
Status sniff_source(Lines *lines, const BatchOptions *options, RecordSource *source, Error *error);

#endif
