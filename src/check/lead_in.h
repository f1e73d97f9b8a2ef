/* Words that announce an answer inside a sentence, such as "the answer is" and 答案为. */
#ifndef CHECK_LEAD_IN_H
#define CHECK_LEAD_IN_H

#include "base/text.h"

typedef enum {
    LEAD_INS_ANY,
    LEAD_INS_CHINESE_ANSWER /* not those that only name a result or an expression */
} LeadIns;

/* What follows the last one, if that is more than punctuation; else all of `text`. */
Text after_lead_in(Text text, LeadIns which);

#endif
