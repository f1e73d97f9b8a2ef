/*
 * This is the one step from a record to a question: it reads the hand, the rules, the target and
 * the answers from the fields that hold them, whatever the format of the file. A record that makes
 * no question becomes a bad row, which still shows all that could be read.
 */
#ifndef READ_INTERPRET_H
#define READ_INTERPRET_H

#include "read/answer_field.h"

/* Starts as all zeros but for `options` and `scratch`. */
typedef struct {
    const BatchOptions *options;
    Scratch *scratch;
    Answers answers; /* of the latest row; free their `texts` */
} Interpreter;

/* Fills all of the row but its kept fields. A bad row is no failure. */
Status interpret_record(Interpreter *interpreter, const Record *record, BatchRow *row,
                        Error *error);

#endif
