/* Reads bytes from a descriptor and hands them on as UTF-8. */
#ifndef READ_DECODER_H
#define READ_DECODER_H

#include "base/error.h"

#include <iconv.h>
#include <stdbool.h>

enum { DECODER_BLOCK = 1 << 16, DECODER_ROOM = 4 * DECODER_BLOCK + 16 };

/* Starts as all zeros but for `fd`, `name` and `encoding`. */
typedef struct {
    int fd;
    const char *name;
    const char *encoding; /* the user's choice, or NULL; a byte order mark overrules it */
    const char *doubt;    /* why the encoding seems wrong, after "FILE "; or NULL */
    bool sniffed;
    bool at_end;
    bool seen_beyond_ascii;
    size_t unit; /* bytes to a code unit, if `converter` is in use; else 0 */
    iconv_t converter;
    size_t held;
    char raw[DECODER_BLOCK];
} Decoder;

/* Reads once, and writes up to DECODER_ROOM bytes. That may be none, even before `at_end`. */
Status decoder_read(Decoder *decoder, char *out, size_t *length, Error *error);

void decoder_free(Decoder *decoder);

#endif
