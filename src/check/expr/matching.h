/* Matches the numbers of a whole answer with the cards of the hand. */
#ifndef CHECK_EXPR_MATCHING_H
#define CHECK_EXPR_MATCHING_H

#include "check/expr/expression.h"
#include "check/verdict/judgement.h"
#include "core/question.h"

/*
 * True if the answer uses the cards as the rules ask, and `numbers` then has the value of each of
 * its numbers. Else it blames the cards or their order.
 */
bool match_cards(const Expression *expression, const Question *question, Fraction *numbers,
                 Judgement *judgement);

#endif
