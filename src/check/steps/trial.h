/*
 * Tries one written step from the positions that it may start from, and adds those that it leads
 * to. In plain working those are the positions after the step before: one, unless that step had
 * several sound readings. In a search they are all that have been reached.
 */
#ifndef CHECK_STEPS_TRIAL_H
#define CHECK_STEPS_TRIAL_H

#include "check/steps/history.h"
#include "check/steps/truth.h"

/*
 * Limits on history_size. Past the first, a search takes each step from one position only, and so
 * can still find a solution but no longer rule one out.
 */
enum { WIDE_SEARCH_SIZE = 3000000, MAX_HISTORY_SIZE = 5000000 };

/* How the game stands after the steps so far. */
typedef struct {
    const Question *question;
    unsigned flags;
    History history; /* the first position is the hand */
    size_t steps;
    Index first_live;  /* in plain working, the positions from here on are in play */
    bool is_partial;   /* some that it could have reached were left out */
    bool has_complete; /* in a search, some step has completed the hand */
    Fraction nearest;  /* to the target, of the values that did */
} Play;

/*
 * A step that is not `required` may be a remark, so the positions before it stay in play too.
 * True for a sound step, and `*value` is then set. A faulty one is blamed, unless `judgement` is
 * NULL.
 */
bool step_try(Play *play, Reader *reader, const Statement *step, bool required, Fraction *value,
              Judgement *judgement);

/* In plain working: whether the game may end at this position, and whether it is then won. */
bool play_is_complete(const Play *play, Index state);
bool play_is_won(const Play *play, Index state);

/* Whether the target has been made, in plain working or a search. */
bool play_has_won(const Play *play);

#endif
