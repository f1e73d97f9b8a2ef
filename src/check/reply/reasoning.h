/* What models wrap a reply in: reasoning, closing tags and end-of-text tokens. */
#ifndef CHECK_REPLY_REASONING_H
#define CHECK_REPLY_REASONING_H

#include "base/text.h"

/* More than punctuation. */
bool has_substance(Text text);

/* The width of the closing tag, special token or padding that starts `text`; else 0. */
size_t ending_width(Text text);

/* Without any of those at its end. */
Text without_endings(Text text);

/* Starts as the whole reply, and zeros. */
typedef struct {
    Text rest;
    bool has_begun;
    bool is_unfinished; /* it ends inside reasoning */
} Reply;

/*
 * Takes the next part that lies outside reasoning and before any end-of-text token. False if there
 * are no more.
 */
bool reply_next_part(Reply *reply, Text *part);

#endif
