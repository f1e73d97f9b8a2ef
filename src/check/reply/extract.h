/*
 * Finds the final answer in a longer reply, such as a language model's. It goes by markers such as
 * `<answer>` or `\boxed{`, and by words such as "the answer is", but never by what an expression is
 * worth: a reply that tries many must not win by one of them.
 */
#ifndef CHECK_REPLY_EXTRACT_H
#define CHECK_REPLY_EXTRACT_H

#include "check/text/tokens.h"

typedef struct {
    Text answer;
    Cause absence;   /* why there is none */
    bool is_escaped; /* it is a JSON string with escapes: undo them, and call extract_from_string */
    const char *final_number; /* where that starts, for working that ends in one; or NULL */
} Extracted;

/*
 * With `marker`, only that one counts. Working is all the text where it has no marker, or one that
 * holds only a number. It takes linear time, and overwrites the tokens.
 */
Extracted extract_answer(Text text, const char *marker, Tokens *scratch);

/* What a JSON string holds is the answer, unless it has a marker or a lead-in of its own. */
Text extract_from_string(Text string, Tokens *scratch);

#endif
