/*
 * Follows working from the hand. grammar.h reads each statement in the text, and trial.h tries
 * those that may be steps. The rest must be true, and every number must be accounted for.
 */
#ifndef CHECK_STEPS_WORKING_H
#define CHECK_STEPS_WORKING_H

#include "check/text/tokens.h"
#include "check/verdict/judgement.h"
#include "core/position.h"

/* Where a game in progress stands. */
typedef struct {
    Position position;
    bool has_made;
    Fraction made; /* by the last step */
} Standing;

/*
 * Judges the tokens of `judgement->answer`, read as prose, under rules with brackets. It starts
 * from the hand, or from `*standing` if that is not NULL, and then leaves there where sound working
 * has led. `judgement->step` or CAUSE_NO_STEPS says that it was not sound.
 */
Status working_judge(const Tokens *tokens, Standing *standing, Judgement *judgement, Error *error);

enum { NEVER_LOST = -1 };

/*
 * The first sound step after which the target could not be made, or 0 if it never could. It follows
 * the working again, and may search several positions. It leaves `*lost_at` alone for a search, and
 * for a hand that is past the limits of a position.
 */
Status working_lost_at(const Tokens *tokens, int64_t *lost_at, Error *error);

#endif
