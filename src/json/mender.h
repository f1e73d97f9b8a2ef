/*
 * Makes JSON fit for the parser, yajl, which has two awkward ways. It refuses what Python writes,
 * so NaN becomes empty text, Infinity a number, and half of a surrogate pair U+FFFD. And it holds
 * and rescans an unfinished token without limit, so it is given whole tokens only.
 */
#ifndef JSON_MENDER_H
#define JSON_MENDER_H

#include "base/memory.h"

/* A number that is just as long as the word, and that any other reader also takes for infinite. */
#define FOR_INFINITY "1E+99999"

/* The latest piece, behind what was left unfinished of the pieces before it. Starts as zeros. */
typedef struct {
    Bytes held;     /* the owner frees them */
    size_t passed;  /* already handed on */
    size_t scanned; /* one past the end after a backslash */
    bool in_string;
    bool has_escapes;
} Mender;

/* Most records have nothing to mend, and need not be copied. */
static inline bool needs_no_mending(Text text) {
    return text.length > 0 && text.bytes[text.length - 1] == '}' && !text_holds(text, '\\') &&
           !text_holds(text, 'N') && !text_holds(text, 'I');
}

/* If the open token is longer than this, it loses its middle, and the result is true. */
bool mender_cut_token(Mender *mender, size_t longest);

/* Adds `piece`. The whole tokens last until the next call. False when memory runs out. */
bool mender_add(Mender *mender, Text piece, Text *tokens);

/* Gives up the token that was left open, and starts afresh. */
Text mender_take_rest(Mender *mender);

#endif
