/* The formats of output, and which of them a file's name promises. */
#ifndef WRITE_FORMATS_H
#define WRITE_FORMATS_H

#include "base/setting.h"
#include "write/rows.h"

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
    FORMAT_DATASET,
    FORMAT_COUNT
} Format;

/* Sets of formats. The second has those that any rows can be written in. */
#define WRITES(format) (1U << FORMAT_##format)
#define ROW_FORMATS (WRITES(CSV) | WRITES(TSV) | WRITES(JSONL))

typedef struct {
    const char *name;
    const RowFormat *rows;      /* NULL if commands write it themselves */
    const char *const *endings; /* of the names that promise it; or NULL */
} FormatInfo;

extern const FormatInfo FORMATS[FORMAT_COUNT];

/*
 * Chooses among the set `formats`: by the setting, or else
 * by the name of the output, which may be NULL. Where neither says, `*format` stays as it is.
 */
Status format_choose(Setting setting, const char *path, unsigned formats, Format *format,
                     Error *error);

#endif
