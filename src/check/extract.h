/* Finds the answer in a reply by its markers alone, never by what it is worth. */
#ifndef CHECK_EXTRACT_H
#define CHECK_EXTRACT_H

#include "base/text.h"
#include "check/cause.h"

typedef struct {
    Text answer;
    Cause absence; /* why there is none */
} Extracted;

/*
 * What the last marker holds or, with none, the last line. With `marker`, only that one counts.
 * Takes linear time.
 */
Extracted extract_final_answer(Text reply, const char *marker);

/* The same for working: with no marker, or one that ends its line, it is all that follows. */
Extracted extract_working(Text reply, const char *marker);

/* Takes off what surrounds an answer: quotes, Markdown emphasis, a full stop. */
Text strip_decoration(Text answer);

#endif
