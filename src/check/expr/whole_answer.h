/* Judges one expression as a whole answer: its syntax, then its cards, and only then its value. */
#ifndef CHECK_EXPR_WHOLE_ANSWER_H
#define CHECK_EXPR_WHOLE_ANSWER_H

#include "check/expr/expression.h"
#include "check/verdict/judgement.h"
#include "core/question.h"

void judge_expression(const Expression *expression, const Question *question, unsigned flags,
                      Judgement *judgement);

/* The same options on one of the usual bases. False where that makes no other rules. */
bool other_rules(Rules rules, size_t index, Rules *other);

#endif
