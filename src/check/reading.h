/*
 * Judges one written step in one position. `8/3` may be a division or a number in hand, and `-1` a
 * sign or a number in hand, so a step can have several readings, and lead to several positions.
 */
#ifndef CHECK_READING_H
#define CHECK_READING_H

#include "check/written.h"
#include "core/position.h"

enum { MAX_STANDINGS = 32 };

/* Where some reading of the steps so far leads. */
typedef struct {
    Position position;
    Fraction made; /* by the last step */
} Standing;

typedef struct {
    size_t count;
    Standing all[MAX_STANDINGS];
} Standings;

typedef struct {
    const WrittenStep *step; /* with no fault of syntax */
    Rules rules;
    unsigned flags;
    Standings *reached;   /* gains one for each sound reading */
    Judgement *judgement; /* blames the reading that came nearest to being sound */
    int nearest;          /* starts at 0 */
} StepTrial;

void try_readings(StepTrial *trial, const Position *position);

#endif
