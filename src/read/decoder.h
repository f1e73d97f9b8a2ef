/*
 * Reads a file or pipe, and hands its bytes on as UTF-8. The text is in the encoding that the user
 * names, or else that of its byte order mark, or else UTF-8, which passes as it is.
 */
#ifndef READ_DECODER_H
#define READ_DECODER_H

#include "base/error.h"

#include <iconv.h>

enum { DECODER_BLOCK = 1 << 16, DECODER_ROOM = 4 * DECODER_BLOCK + 16 };

typedef struct {
    const char *name;     /* for messages */
    const char *named;    /* the user's choice of encoding, or NULL */
    const char *encoding; /* NULL while the bytes pass as they are */
    int fd;
    bool has_begun;
    bool at_end;
    bool is_broken; /* what comes next is not in that encoding */
    iconv_t converter;
    size_t held;
    char raw[DECODER_BLOCK];
} Decoder;

/* "-" is standard input, and `encoding` a name for iconv or NULL. It starts as all zeros. */
Status decoder_open(Decoder *decoder, const char *path, const char *encoding, Error *error);
void decoder_close(Decoder *decoder);

/* False if there is something to read at once. */
bool decoder_may_wait(const Decoder *decoder);

/* Reads once, and writes up to DECODER_ROOM bytes. That may be none, even before the end. */
Status decoder_read(Decoder *decoder, char *out, size_t *length, Error *error);

#endif
