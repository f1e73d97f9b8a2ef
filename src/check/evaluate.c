#include "check/evaluate.h"

#include "core/step.h"

#include <assert.h>

static Outcome divide(Exact *left, const Exact *right, Rules rules, Evaluation *evaluation) {
    exact_copy(&evaluation->value, left);
    exact_copy(&evaluation->divisor, right);
    if (exact_is_zero(right))
        return STOPPED_BY_ZERO;
    if (!exact_apply(left, OP_DIVIDE, right))
        return STOPPED_BY_SIZE;
    if (exact_is_whole(left))
        return WORKED_OUT;
    evaluation->had_remainder = true;
    if (rules_drop_remainders(rules))
        exact_truncate(left);
    return rules_drop_remainders(rules) || rules_allow_fractions(rules) ? WORKED_OUT
                                                                        : STOPPED_BY_REMAINDER;
}

void evaluate(const Postfix *postfix, const Exact *numbers, Rules rules, Evaluation *evaluation) {
    Exact stack[MAX_NUMBERS];
    Exact *top = stack; /* the first free place */
    evaluation->outcome = WORKED_OUT;
    evaluation->had_remainder = false;
    assert(postfix->count > 0 && postfix->count <= COUNT_OF(postfix->marks));
    for (size_t i = 0; i < postfix->count && evaluation->outcome == WORKED_OUT; i++) {
        int mark = postfix->marks[i];
        if (mark == MARK_NUMBER) {
            exact_copy(top++, numbers++);
            continue;
        }
        assert(top - stack >= (mark == MARK_NEGATE ? 1 : 2));
        if (mark == MARK_NEGATE) {
            exact_negate(top - 1);
            continue;
        }
        top--;
        if (mark == OP_DIVIDE)
            evaluation->outcome = divide(top - 1, top, rules, evaluation);
        else if (!exact_apply(top - 1, (Operator)mark, top))
            evaluation->outcome = STOPPED_BY_SIZE;
    }
    if (evaluation->outcome == WORKED_OUT)
        exact_copy(&evaluation->value, stack);
}

/* With no brackets, a sign directly follows its number. */
Postfix postfix_left_to_right(const Expression *expression) {
    const Postfix *usual = &expression->postfix;
    Postfix postfix = {0};
    for (size_t i = 0, numbers = 0; i < usual->count; i++) {
        if (usual->marks[i] != MARK_NUMBER)
            continue;
        postfix.marks[postfix.count++] = MARK_NUMBER;
        if (i + 1 < usual->count && usual->marks[i + 1] == MARK_NEGATE)
            postfix.marks[postfix.count++] = MARK_NEGATE;
        if (numbers++ > 0)
            postfix.marks[postfix.count++] = expression->joiners[numbers - 2];
    }
    return postfix;
}

static void point_at(const Token *token, Judgement *judgement) {
    judgement->place = token->start;
    judgement->place_width = token->end - token->start;
}

bool check_syntax(const Expression *expression, bool allows_signs, Judgement *judgement) {
    const Token *banned = &expression->banned;
    if (!allows_signs && expression->sign.banned &&
        (!banned->banned || expression->sign.start < banned->start))
        banned = &expression->sign;
    if (expression->fault) {
        judgement_blame(judgement, judgement->answer.length ? expression->fault : CAUSE_EMPTY,
                        WORDS(NULL));
        point_at(&expression->fault_at, judgement);
    } else if (banned->banned) {
        judgement_blame(judgement, banned->banned, WORDS(NULL));
        point_at(banned, judgement);
    }
    return !expression->fault && !banned->banned;
}

bool check_operators(unsigned operators, Rules rules, Judgement *judgement) {
    unsigned banned = operators >> rules_operator_count(rules);
    if (banned)
        judgement_blame(judgement, operators >> OP_DIVIDE ? CAUSE_DIVISION : CAUSE_MULTIPLICATION,
                        WORDS(rules_text(rules).text));
    return !banned;
}

void blame_stop(const Evaluation *evaluation, Rules rules, Judgement *judgement) {
    char step[2 * EXACT_TEXT_MAX + sizeof "() / ()"];
    *operation_format(step, exact_text(&evaluation->value).text, OP_DIVIDE,
                      exact_text(&evaluation->divisor).text) = '\0';
    judgement_blame(judgement,
                    evaluation->outcome == STOPPED_BY_ZERO ? CAUSE_ZERO_DIVISOR : CAUSE_REMAINDER,
                    WORDS(step, rules_text(rules).text));
}
