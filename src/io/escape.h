/* Keeps any bytes mere text in the format that they are written in. */
#ifndef IO_ESCAPE_H
#define IO_ESCAPE_H

#include "io/sink.h"

/* A JSON string with its quotes, to be freed. Invalid UTF-8 becomes `?`. NULL without memory. */
char *json_quote(Text text);

void write_json_string(Sink *sink, Text text);

/* One CSV or TSV cell. Text that a spreadsheet would run as a formula gets a leading `'`. */
void write_cell(Sink *sink, Text text, char delimiter);

#endif
