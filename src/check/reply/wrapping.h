/* What an answer comes wrapped in: reasoning, end-of-text tokens, closing tags and decoration. */
#ifndef CHECK_REPLY_WRAPPING_H
#define CHECK_REPLY_WRAPPING_H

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
    bool has_reasoning; /* so far */
} Reply;

/*
 * Takes the next part that lies outside reasoning and before any end-of-text token. False if there
 * are no more.
 */
bool reply_next_part(Reply *reply, Text *part);

/* Takes off quotes, Markdown emphasis a full stop and a tick. */
Text strip_decoration(Text answer);

/* The same where emphasis may have opened before a marker, as in `**Answer:** 3*8`. */
Text without_loose_emphasis(Text text);

/* Takes the `python` off what follows ```. */
Text without_language(Text fenced);

#endif
