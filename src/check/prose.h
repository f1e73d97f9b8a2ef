/* Finds the expression that an answer holds beside a claim of "no solution". */
#ifndef CHECK_PROSE_H
#define CHECK_PROSE_H

#include "base/text.h"

/* The first stretch of arithmetic, with any banned sign that clings to it; or nothing. */
Text first_arithmetic(Text prose, int64_t target);

#endif
