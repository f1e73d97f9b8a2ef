#include "check/expr/whole_answer.h"

#include "check/expr/evaluate.h"
#include "check/expr/matching.h"

#include <assert.h>

bool other_rules(Rules rules, size_t index, Rules *other) {
    *other = rules_rebased(rules, LISTED_RULES[index]);
    return *other != rules && rules_validate_any(*other, NULL) == HAND24_OK;
}

static bool has_banned_brackets(const Expression *expression, Rules rules) {
    return expression->has_brackets && !rules_allow_brackets(rules);
}

/* Its numbers are cards of the hand. True if it makes the target. */
static bool work_out(const Expression *expression, const Fraction *numbers, Rules rules,
                     int64_t target, Evaluation *evaluation) {
    if (rules_go_left_to_right(rules)) {
        Postfix postfix = postfix_left_to_right(expression);
        evaluate(&postfix, numbers, rules, evaluation, NULL);
    } else {
        evaluate(&expression->postfix, numbers, rules, evaluation, NULL);
    }
    assert(evaluation->outcome != STOPPED_BY_SIZE);
    return evaluation->outcome == WORKED_OUT &&
           fraction_equals(evaluation->value.narrow, fraction_of(target));
}

static void try_other_rules(const Expression *expression, const Fraction *numbers,
                            const Question *question, Judgement *judgement) {
    Rules other;
    Evaluation evaluation;
    for (size_t i = 0; i < LISTED_RULES_COUNT; i++)
        if (!has_banned_brackets(expression, LISTED_RULES[i]) &&
            other_rules(question->rules, i, &other) &&
            work_out(expression, numbers, other, question->target, &evaluation))
            judgement->accepting[judgement->accepting_count++] = other;
}

static void check_value(const Expression *expression, const Fraction *numbers,
                        const Question *question, Judgement *judgement) {
    Evaluation evaluation;
    bool correct = work_out(expression, numbers, question->rules, question->target, &evaluation);
    if (evaluation.outcome == WORKED_OUT)
        judgement_set_value(judgement, &evaluation.value, question->target);
    else
        blame_stop(&evaluation, judgement);
    if (correct)
        return;
    /* The rules differ in nothing else. */
    if (evaluation.had_remainder || rules_go_left_to_right(question->rules))
        try_other_rules(expression, numbers, question, judgement);
}

void judge_expression(const Expression *expression, const Question *question, unsigned flags,
                      Judgement *judgement) {
    if (!check_syntax(expression, flags & HAND24_UNARY_MINUS, judgement) ||
        !check_operators(expression->operators, question->rules, judgement))
        return;
    Fraction numbers[MAX_NUMBERS];
    bool right_cards = match_cards(expression, question, numbers, judgement);
    if (has_banned_brackets(expression, question->rules)) {
        BLAME(judgement, BRACKETS, NULL);
        if (right_cards)
            try_other_rules(expression, numbers, question, judgement);
        judgement->advice = judgement->accepting_count ? ADVICE_NONE : ADVICE_BRACKETS;
    } else if (right_cards) {
        check_value(expression, numbers, question, judgement);
    }
}
