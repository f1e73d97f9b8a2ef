/*
 * This module tells the formats apart by looking at the first lines of a file. It passes over
 * titles until it meets JSON, a header that it knows or a bare hand, and opens the source of
 * records that fits. On a pipe it looks no further than it must, since the writer may be waiting
 * for an answer.
 */
#ifndef READ_SNIFF_H
#define READ_SNIFF_H

#include "read/record.h"

/* An ambiguous file is HAND24_BAD_INPUT. `source` starts as all zeros, and stays so on failure. */
Status sniff_source(Lines *lines, const BatchOptions *options, RecordSource *source, Error *error);

#endif
