/* The answers of a worksheet, and the command that makes it again. */
#ifndef WRITE_WORKSHEET_KEY_H
#define WRITE_WORKSHEET_KEY_H

#include "write/worksheet.h"

/* The title, and which sheet this is if there are several. */
void write_sheet_name(Sink *out, const Worksheet *worksheet, size_t first);

Status write_key(Sink *out, Engine *engine, const Worksheet *worksheet, Error *error);

#endif
