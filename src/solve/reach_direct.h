/*
 * Every target of a few cards, by trying all steps. That is quicker than building
 * tables that no other hand will use, as with random numbers up to 100.
 */
#ifndef SOLVE_REACH_DIRECT_H
#define SOLVE_REACH_DIRECT_H

#include "core/rules.h"
#include "core/targets.h"

enum { MAX_DIRECT_SIZE = 4 };

/* As reach_find, under rules with brackets. */
void reach_directly(const Hand *hand, Rules rules, int32_t high, uint64_t *bits);

#endif
