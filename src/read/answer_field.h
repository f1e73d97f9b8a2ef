/* This module reads the answers of a record: a text, a chat, or a list of either. */
#ifndef READ_ANSWER_FIELD_H
#define READ_ANSWER_FIELD_H

#include "read/record.h"

/* Starts as all zeros, and is reused from record to record. Free `texts`. */
typedef struct {
    Text *texts;
    size_t count;
    size_t capacity;
} Answers;

Status answer_field_read(const Record *record, const BatchOptions *options, Scratch *scratch,
                         Answers *answers, Error *error);

#endif
