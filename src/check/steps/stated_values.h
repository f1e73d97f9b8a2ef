/* Checks what a plain answer goes on to say after its expression, as in `(1+2+3)*4 = 6*4 = 24`. */
#ifndef CHECK_STEPS_STATED_VALUES_H
#define CHECK_STEPS_STATED_VALUES_H

#include "check/expr/expression.h"
#include "check/text/tokens.h"
#include "check/verdict/judgement.h"
#include "core/question.h"

/*
 * Blames the first that is false, though decimals may be rounded. `judgement` has the value of
 * `expression`, whose `=` is at byte `equals_at`. The tokens have been read as prose.
 */
Status check_stated_values(const Tokens *tokens, const Question *question,
                           const Expression *expression, size_t equals_at, Judgement *judgement,
                           Error *error);

#endif
