/*
 * Finds the final answer in a longer reply, such as a language model's. It goes by markers such as
 * `<answer>` or `\boxed{`, and by words such as "the answer is", but never by what an expression is
 * worth: a reply that tries many must not win by one of them.
 */
#ifndef CHECK_REPLY_EXTRACT_H
#define CHECK_REPLY_EXTRACT_H

#include "base/text.h"
#include "check/verdict/cause.h"

typedef struct {
    Text answer;
    Cause absence;   /* why there is none */
    bool is_escaped; /* it is a JSON string with escapes: undo them, and call extract_from_string */
} Extracted;

/*
 * What the last marker holds or, with none, the last line. With `marker`, only that one counts.
 * Takes linear time.
 */
Extracted extract_final_answer(Text reply, const char *marker);

/* The same for working: with no marker, or one that ends its line, it is all that follows. */
Extracted extract_working(Text reply, const char *marker);

/* What a JSON string holds is the answer, unless it has a marker or a lead-in of its own. */
Text extract_from_string(Text string, bool is_working);

/* Takes off what surrounds an answer: quotes, Markdown emphasis, a full stop. */
Text strip_decoration(Text answer);

#endif
