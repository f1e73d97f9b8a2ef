/*
 * Uses up the cards that a core leaves over. They make 0, which is added to the core, or 1, by
 * which it is multiplied: from 3 8 5 5, the core 3*8 becomes 3*8+(5-5).
 */
#ifndef SOLVE_BRACKET_SPARE_H
#define SOLVE_BRACKET_SPARE_H

#include "solve/bracket/search.h"

/*
 * The plainest such expression over all of `part` and the hand's zeros, or NULL. It lasts until the
 * next hand.
 */
const Form *spare_find(Search *search, Part part);

/* The same for one that makes 0. */
const Form *spare_find_zero(Search *search, Part part);

#endif
