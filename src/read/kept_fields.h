/* This module copies the fields that the user names with --keep from each record to its row. */
#ifndef READ_KEPT_FIELDS_H
#define READ_KEPT_FIELDS_H

#include "read/record.h"

typedef struct KeptFields KeptFields;

/* `file` is the name for messages. Close it even if this fails. */
Status kept_fields_open(const RecordSource *source, const char *file, const BatchOptions *options,
                        KeptFields **opened, Error *error);
void kept_fields_close(KeptFields *kept);

const char *const *kept_fields_kept_names(const KeptFields *kept, size_t *count);

/* For a record with a new header, before it is read. */
Status kept_fields_follow_header(KeptFields *kept, const Record *record, Error *error);

/* Sets the kept fields of a row that is otherwise complete. */
Status kept_fields_read(KeptFields *kept, const Record *record, Scratch *scratch, BatchRow *row,
                        Error *error);

/* Fails if no record had a field that was to be kept. */
Status kept_fields_finish(const KeptFields *kept, Error *error);

#endif
