/*
 * Readies a stream for the parser. It mends what Python's json.dumps writes though JSON forbids it:
 * NaN becomes empty text, Infinity a huge number, and half of a surrogate pair U+FFFD. It passes on
 * whole tokens only, since the parser would hold and rescan a long one without limit.
 */
#ifndef READ_JSON_MEND_H
#define READ_JSON_MEND_H

#include "base/text.h"

/* Starts as all zeros. Free `bytes`. */
typedef struct {
    char *bytes;
    size_t capacity;
    size_t length;
    size_t passed;  /* already handed on */
    size_t scanned; /* one past `length` after a backslash */
    bool in_string;
    bool has_escapes;
    bool cut_token; /* one was over the limit of a record; the caller clears this */
} JsonMender;

/* Adds `piece`. The tokens last until the next call. False when memory runs out. */
bool json_mend(JsonMender *mender, Text piece, Text *tokens);

/* Gives up the token that was left open, and starts afresh. */
Text json_mend_rest(JsonMender *mender);

#endif
