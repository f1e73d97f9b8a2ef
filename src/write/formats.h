/* The formats of output, and which of them a file's name promises. */
#ifndef WRITE_FORMATS_H
#define WRITE_FORMATS_H

#include "base/setting.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_TABLE,
    FORMAT_CSV,
    FORMAT_TSV,
    FORMAT_JSON,
    FORMAT_JSONL,
    FORMAT_HTML,
    FORMAT_SQLITE,
    FORMAT_C,
    FORMAT_COUNT
} Format;

extern const char *const FORMAT_NAMES[FORMAT_COUNT];

/*
 * Chooses among `formats`, in which bit n stands for the format numbered n: by the setting, or else
 * by the name of the output, which may be NULL. Where neither says, `*format` stays as it is.
 */
Status format_choose(Setting setting, const char *path, unsigned formats, Format *format,
                     Error *error);

#endif
