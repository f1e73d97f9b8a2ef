/* Finds an expression that stands in prose, as one may beside a claim of no solution. */
#ifndef CHECK_REPLY_ARITHMETIC_H
#define CHECK_REPLY_ARITHMETIC_H

#include "base/text.h"

/* The first stretch of arithmetic, with any banned sign that clings to it; or nothing. */
Text first_arithmetic(Text prose, int64_t target);

#endif
