/* Finds the answer in a reply that has no marker: on its last line, or after "the answer is". */
#ifndef CHECK_REPLY_UNMARKED_H
#define CHECK_REPLY_UNMARKED_H

#include "check/text/tokens.h"
#include "core/question.h"

/* `scratch` is overwritten. */
Text unmarked_answer(Text reply, const Question *question, Tokens *scratch);

/* The first or the last line that is more than punctuation. */
Text line_with_substance(Text text, bool last);

#endif
