/*
 * Tries one written step from the positions that it may start from, and adds those that it leads
 * to. In plain working those are the positions after the step before: one, unless that step had
 * several sound readings. In a search they are all that have been reached.
 */
#ifndef CHECK_STEPS_TRIAL_H
#define CHECK_STEPS_TRIAL_H

#include "check/steps/play.h"

/*
 * A step that is not `required` may be a remark, so the positions before it stay in play too.
 * True for a sound step, and `*value` is then set. A faulty one is blamed.
 */
bool step_try(Play *play, bool required, Fraction *value, Judgement *judgement);

#endif
