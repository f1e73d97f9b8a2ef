/* Reads the numbers that only count: `Step 2`, `2.`, `2)`, `(2)`, `②` and "2nd". */
#ifndef CHECK_STEPS_NUMBERING_H
#define CHECK_STEPS_NUMBERING_H

#include "check/steps/reader.h"

/* The token after the numbering that starts with `first`; else NULL. */
const Token *numbering_end(Reader *reader, const Token *first);

#endif
