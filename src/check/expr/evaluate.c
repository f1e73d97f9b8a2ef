#include "check/expr/evaluate.h"

#include <assert.h>

/* Leaves the result in `left`. A sign counts as a step, and has no use for `right`. */
static Outcome take_step(Exact *left, int mark, const Exact *right, Rules rules,
                         Evaluation *evaluation) {
    exact_copy(&evaluation->value, left);
    Outcome outcome = WORKED_OUT;
    if (mark != MARK_NEGATE) {
        outcome = operate(left, (Operator)mark, right, rules);
    } else {
        exact_negate(left);
        if (!rules_allow_negatives(rules) && left->narrow.numerator < 0)
            outcome = STOPPED_BY_NEGATIVE;
    }
    evaluation->had_remainder |=
        outcome == STOPPED_BY_REMAINDER || (outcome == WORKED_OUT && !exact_is_whole(left));
    if (outcome == STOPPED_BY_REMAINDER && rules_drop_remainders(rules)) {
        exact_truncate(left);
        outcome = WORKED_OUT;
    }
    if (outcome != WORKED_OUT) {
        evaluation->mark = mark;
        exact_copy(&evaluation->right, right);
    }
    return outcome;
}

void evaluate(const Postfix *postfix, const Fraction *numbers, Rules rules, Evaluation *evaluation,
              Step *steps) {
    assert(postfix->count > 0 && postfix->count <= COUNT_OF(postfix->marks));
    /* Each value is large, and some threads have small stacks. */
    Exact stack[postfix->count / 2 < MAX_NUMBERS ? postfix->count / 2 + 1 : MAX_NUMBERS];
    Exact *top = stack; /* the first free place */
    evaluation->outcome = WORKED_OUT;
    evaluation->had_remainder = false;
    for (size_t i = 0; i < postfix->count && evaluation->outcome == WORKED_OUT; i++) {
        int mark = postfix->marks[i];
        if (mark == MARK_NUMBER) {
            top++->narrow = *numbers++;
            continue;
        }
        bool takes_two = mark != MARK_NEGATE && !operator_is_unary((Operator)mark);
        assert(top - stack > takes_two);
        const Exact *right = top - 1;
        top -= takes_two;
        evaluation->outcome = take_step(top - 1, mark, right, rules, evaluation);
        if (steps && takes_two)
            *steps++ =
                (Step){evaluation->value.narrow, (Operator)mark, right->narrow, top[-1].narrow};
    }
    if (evaluation->outcome == WORKED_OUT)
        exact_copy(&evaluation->value, stack);
}

/* With no brackets, a sign directly follows its number. */
Postfix postfix_left_to_right(const Expression *expression) {
    const Postfix *usual = &expression->postfix;
    Postfix postfix;
    postfix.count = 0;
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

bool check_syntax(const Expression *expression, bool allows_signs, Judgement *judgement) {
    const Token *banned = &expression->banned;
    if (!allows_signs && expression->sign.banned &&
        (!banned->banned || expression->sign.start < banned->start))
        banned = &expression->sign;
    if (expression->fault)
        judgement_blame_text(judgement, judgement->answer.length ? expression->fault : CAUSE_EMPTY,
                             token_text(judgement->answer, &expression->fault_at));
    else if (banned->banned)
        judgement_blame_text(judgement, banned->banned, token_text(judgement->answer, banned));
    return !expression->fault && !banned->banned;
}

bool check_operators(unsigned operators, Rules rules, Judgement *judgement) {
    operators %= 1U << OPERATOR_COUNT; /* the parser has seen to the others */
    unsigned banned = operators >> rules_operator_count(rules);
    if (banned)
        judgement_blame(judgement, operators >> OP_DIVIDE ? CAUSE_DIVISION : CAUSE_MULTIPLICATION,
                        WORDS(NULL));
    return !banned;
}

void blame_stop(const Evaluation *evaluation, Judgement *judgement) {
    static const Cause CAUSE_OF[] = {
        [STOPPED_BY_ZERO] = CAUSE_ZERO_DIVISOR, [STOPPED_BY_REMAINDER] = CAUSE_REMAINDER,
        [STOPPED_BY_NEGATIVE] = CAUSE_NEGATIVE, [STOPPED_BY_NO_VALUE] = CAUSE_NO_VALUE,
        [STOPPED_BY_LIMIT] = CAUSE_PAST_LIMIT,  [STOPPED_BY_SIZE] = CAUSE_TOO_LARGE};
    char step[2 * EXACT_TEXT_MAX + sizeof "() / ()"];
    if (evaluation->mark == MARK_NEGATE)
        exact_format(stpcpy(step, "-"), &evaluation->value);
    else if (evaluation->mark == OP_ROOT)
        stpcpy(exact_format(stpcpy(step, "√("), &evaluation->value), ")");
    else if (evaluation->mark == OP_FACTORIAL)
        stpcpy(operand_format(step, exact_text(&evaluation->value).text, OP_FACTORIAL), "!");
    else if (evaluation->mark == OP_JOIN)
        exact_format(exact_format(step, &evaluation->value), &evaluation->right);
    else
        *operation_format(step, exact_text(&evaluation->value).text, (Operator)evaluation->mark,
                          exact_text(&evaluation->right).text) = '\0';
    judgement_blame(judgement, CAUSE_OF[evaluation->outcome], WORDS(step));
}
