/* Finds the answer in a reply by its markers alone, never by what it is worth. */
#ifndef CHECK_EXTRACT_H
#define CHECK_EXTRACT_H

#include "core/text.h"

/* What the last marker holds or, with none, the last line. Takes linear time. */
Text extract_final_answer(Text reply);

/* Takes off what surrounds an answer: quotes, Markdown emphasis, a full stop. */
Text strip_decoration(Text answer);

#endif
