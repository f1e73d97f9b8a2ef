/*
 * Reads an operation that is told as a sentence, with its verb first or last: "subtract 4 from 6",
 * "the sum of 4 and 8", "4 and 8 make 12", or 4和8相加.
 */
#ifndef CHECK_STEPS_SENTENCE_H
#define CHECK_STEPS_SENTENCE_H

#include "check/steps/term.h"

/* False unless one starts with `first`, and a relation or a link to its value follows it. */
bool sentence_read(Reader *reader, const Token *first, Term *term);

#endif
