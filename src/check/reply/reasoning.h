/* What models wrap a reply in: reasoning, closing tags and end-of-text tokens. */
#ifndef CHECK_REPLY_REASONING_H
#define CHECK_REPLY_REASONING_H

#include "base/text.h"

/* More than punctuation. */
bool has_substance(Text text);

/* The width of the closing tag or end-of-text token that starts `text`; else 0. */
size_t ending_width(Text text);

/*
 * The part that can hold the answer: what follows the reasoning, without the endings after it.
 * Reasoning that is never closed is left out, and sets `*unfinished`.
 */
Text reply_conclusion(Text reply, bool *unfinished);

#endif
