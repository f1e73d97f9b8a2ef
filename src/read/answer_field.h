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

/* False for a message of a chat that is from the user, the system or a tool. */
bool is_from_the_model(Json message);

Status answer_field_read(const Record *record, const BatchOptions *options, Scratch *scratch,
                         Answers *answers, Error *error);

#endif
