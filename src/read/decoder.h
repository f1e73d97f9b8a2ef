/*
 * A decoder reads a file or pipe and hands its bytes on as UTF-8. The first bytes, or the user,
 * settle the encoding once, and from then on everything goes through one iconv stream. UTF-8 needs
 * no converting and passes as it is. The decoder never changes its mind: if later bytes do not fit,
 * it only records a doubt for the caller to report.
 */
#ifndef READ_DECODER_H
#define READ_DECODER_H

#include "base/error.h"

enum { DECODER_BLOCK = 1 << 16, DECODER_ROOM = 4 * DECODER_BLOCK + 16 };

typedef struct Decoder Decoder;

/* What is known of the input so far. */
typedef struct {
    const char *name;  /* for messages */
    const char *doubt; /* why the encoding seems wrong, as words to follow the name; or NULL */
    bool is_regular_file;
    bool at_end;
} InputFacts;

/*
 * "-" is standard input. `encoding` is a name for iconv, or NULL; UTF-16, UTF-32 and a byte order
 * mark overrule it. The decoder keeps `facts` up to date. Close it even if this fails.
 */
Status decoder_open(const char *path, const char *encoding, InputFacts *facts, Decoder **opened,
                    Error *error);
void decoder_close(Decoder *decoder);

/* False if there is something to read at once. */
bool decoder_may_wait(const Decoder *decoder);

/* Reads once, and writes up to DECODER_ROOM bytes. That may be none, even before the end. */
Status decoder_read(Decoder *decoder, char *out, size_t *length, Error *error);

#endif
