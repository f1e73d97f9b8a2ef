/* Recognises answers that say "there is no solution". */
#ifndef CHECK_CLAIM_H
#define CHECK_CLAIM_H

#include "core/text.h"

/* Doubt ("maybe impossible") and refusal ("I cannot help") are not claims. */
bool claims_no_solution(Text answer);

#endif
