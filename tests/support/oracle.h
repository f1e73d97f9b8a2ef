/* Judges well-formed ASCII expressions by the shunting-yard method, apart from the product. */
#ifndef SUPPORT_ORACLE_H
#define SUPPORT_ORACLE_H

#include "core/question.h"
#include "support/rational.h"

/* The name of the verdict. `*value` is set for "correct" and "wrong-value". */
const char *oracle_judge(const char *text, const Puzzle *puzzle, Rational *value);

#endif
