/* Judges the claim that there is no solution, which is the only answer that needs a solver. */
#ifndef CHECK_NO_SOLUTION_H
#define CHECK_NO_SOLUTION_H

#include "check/verdict/judgement.h"
#include "engine/engine.h"

/* Under the flags of hand24_check. One that no search can settle is HAND24_BAD_INPUT. */
Status judge_claim(Engine *engine, const Question *question, unsigned flags, Judgement *judgement,
                   Error *error);

#endif
