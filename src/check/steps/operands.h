/*
 * Matches the numbers of one written step with numbers in hand. `8/3` may be a division or a number
 * in hand, `-1` a sign or a number in hand, and with rounding `2.67` may be any of several, and
 * `12` may be two cards that are joined. So a step can have several readings.
 */
#ifndef CHECK_STEPS_OPERANDS_H
#define CHECK_STEPS_OPERANDS_H

#include "check/steps/grammar.h"
#include "check/steps/history.h"

/* The step's arithmetic, rewritten over numbers in hand. */
typedef struct {
    Postfix postfix;
    size_t count;
    Index taken[MAX_NUMBERS]; /* in the order in which they are written */
    bool is_joined[MAX_NUMBERS];
} Reading;

/*
 * Visits each reading of the reader's term that takes its numbers from the position `state`, or for
 * NO_INDEX from any that is known. Returns the index of the furthest number that one came to.
 */
size_t readings_visit(Reader *reader, const History *history, Index state,
                      void (*visit)(void *context, const Reading *reading), void *context);

#endif
