/*
 * Matches the numbers of one written step with numbers in hand. `8/3` may be a division or a number
 * in hand, `-1` a sign or a number in hand, and with rounding `2.67` may be any of several, and
 * `12` may be two cards that are joined. So a step can have several readings.
 */
#ifndef CHECK_STEPS_OPERANDS_H
#define CHECK_STEPS_OPERANDS_H

#include "check/steps/history.h"
#include "check/steps/term.h"

/* The step's arithmetic, rewritten over numbers in hand. */
typedef struct {
    Postfix postfix;
    size_t count;
    Index taken[MAX_NUMBERS]; /* in the order in which they are written */
    bool is_joined[MAX_NUMBERS];
} Reading;

typedef struct {
    Reader *reader;
    const Term *term; /* with no fault, and at most MAX_NUMBERS numbers */
    const History *history;
    bool rounded;
    void (*visit)(void *context, const Reading *reading);
    void *context;
} Readings;

/*
 * Visits each reading that takes its numbers from the position `state`, or for NO_INDEX from any
 * that the history knows. Returns the index of the furthest number of the term that a reading came
 * to.
 */
size_t readings_visit(const Readings *readings, Index state);

#endif
