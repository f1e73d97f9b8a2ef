/*
 * This module looks after the fields of a record that are no part of its question. Those that the
 * user names with --keep are copied to the row. The rest are searched once for a whole number:
 * public data sets keep the target under many names, and solving them all for 24 would look fine.
 */
#ifndef READ_EXTRA_FIELDS_H
#define READ_EXTRA_FIELDS_H

#include "read/record.h"

typedef struct ExtraFields ExtraFields;

/* `file` is the name for messages. Close it even if this fails. */
Status extra_fields_open(const RecordSource *source, const char *file, const BatchOptions *options,
                         ExtraFields **opened, Error *error);
void extra_fields_close(ExtraFields *extras);

const char *const *extra_fields_kept_names(const ExtraFields *extras, size_t *count);

/* For a record with a new header, before it is read. */
void extra_fields_follow_header(ExtraFields *extras, const Record *record);

/* Sets the kept fields of a row that is otherwise complete. */
Status extra_fields_read(ExtraFields *extras, const Record *record, Scratch *scratch, BatchRow *row,
                         Error *error);

/* Fails if no record had a field that was to be kept. */
Status extra_fields_finish(const ExtraFields *extras, Error *error);

#endif
