/*
 * Finds the final answer in a longer reply, such as a language model's. It goes by markers such as
 * `<answer>` or `\boxed{`, and by words such as "the answer is", but never by what an expression is
 * worth: a reply that tries many must not win by one of them.
 */
#ifndef CHECK_REPLY_EXTRACT_H
#define CHECK_REPLY_EXTRACT_H

#include "check/text/tokens.h"
#include "core/question.h"

typedef struct {
    const Question *question;
    const char *marker; /* the only one that counts; or NULL */
    bool is_working;    /* with no marker, or one that holds only a number, it is all the text */
    Tokens *scratch;
} Extraction;

typedef struct {
    Text answer;
    Cause absence;   /* why there is none */
    bool is_escaped; /* it is a JSON string with escapes: undo them, and call extract_from_string */
    const char *final_number; /* where that starts, for working that ends in one; or NULL */
} Extracted;

/* Takes linear time. */
Extracted extract_answer(Text reply, Extraction how);

/* What a JSON string holds is the answer, unless it has a marker or a lead-in of its own. */
Text extract_from_string(Text string, Extraction how);

#endif
