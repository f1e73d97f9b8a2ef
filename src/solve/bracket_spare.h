/* Puts the cards that a core leaves over to use, by making 0 or 1 of them. */
#ifndef SOLVE_BRACKET_SPARE_H
#define SOLVE_BRACKET_SPARE_H

#include "solve/bracket_search.h"

/* The plainest such expression over all of `part` and the hand's zeros, or NULL. It lasts until the
 * next hand. */
const Form *spare_find(Search *search, Part part);

#endif
