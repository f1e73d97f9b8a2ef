/* Keeps any bytes mere text in the format that they are written in. */
#ifndef WRITE_ESCAPE_H
#define WRITE_ESCAPE_H

#include "write/sink.h"

/* The most that json_quote writes for text of this length. */
#define JSON_QUOTED_MAX(length) (6 * (length) + 2)

/* A JSON string with its quotes. Invalid UTF-8 becomes `?`. No terminator; returns the end. */
char *json_quote(Text text, char *out);

void write_json_string(Sink *sink, Text text);

/* One CSV or TSV cell. Text that a spreadsheet would run as a formula gets a leading `'`. */
void write_cell(Sink *sink, Text text, char delimiter);

#endif
