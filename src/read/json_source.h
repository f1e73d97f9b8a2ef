/*
 * This is the source of records for JSON. In JSON Lines a fault spoils one record, whereas in a
 * document it ends the reading. The keys of each object stand in for a header, so the columns are
 * found afresh whenever the keys change.
 */
#ifndef READ_JSON_SOURCE_H
#define READ_JSON_SOURCE_H

#include "read/record.h"

/* Which kind of JSON `line` starts, if any. If it starts one, more lines may have been read. */
Status json_source_recognise(Lines *lines, const Line *line, bool is_first,
                             const BatchOptions *options, InputFormat *layout, Error *error);

/* Reads the first record ahead, and refuses a file whose keys or arrays leave a doubt. */
Status json_source_open(Lines *lines, InputFormat layout, const BatchOptions *options,
                        RecordSource *source, Error *error);

#endif
