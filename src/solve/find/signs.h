/*
 * Tries a long hand as one sum, with each pattern of signs. Numbers of many digits seldom make a
 * target by luck, but a pattern costs so little that tens of millions can be tried.
 */
#ifndef SOLVE_FIND_SIGNS_H
#define SOLVE_FIND_SIGNS_H

#include "core/formula.h"
#include "solve/find/effort.h"

/* It spends at most `allowed`. True if it makes the target, and only then is `hit` changed. */
bool try_signs(const Question *question, int64_t allowed, Effort *effort, Formula *hit);

#endif
