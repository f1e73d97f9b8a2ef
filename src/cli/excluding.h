/*
 * Reads the files of --exclude. A hand that is misread there leaks into a data set unseen, so this
 * always says what it has read, and stops at a bad row or a file that can match nothing.
 *
 * A row that gives no target has two readings: `15 44 79 50` may be four numbers, or three and
 * their target. Unless a flag chooses, both are left out.
 */
#ifndef CLI_EXCLUDING_H
#define CLI_EXCLUDING_H

#include "cli/context.h"

typedef struct {
    /* Takes one hand. `*matters` is false if it could not have been chosen. */
    Status (*exclude)(void *state, const Cards *cards, bool *matters, Error *error);
    void *state;
    /* For an export or a deal, which must not lose hands to a wrong reading; else NULL. */
    const Deck *whole_deck;
} Excluder;

Status read_excluded(const Context *context, Excluder excluder, Error *error);

#endif
