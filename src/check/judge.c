#include "check/judge.h"

#include "check/expr/evaluate.h"
#include "check/expr/matching.h"
#include "check/reply/claim.h"
#include "check/reply/decoration.h"
#include "check/reply/extract.h"
#include "check/reply/json_value.h"
#include "check/steps/stated_values.h"
#include "check/steps/statement.h"
#include "solve/find.h"

#include <assert.h>
#include <stdlib.h>

/* The same options on each of the usual bases. False where that makes no other rules. */
static bool other_rules(Rules rules, size_t index, Rules *other) {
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

static void judge_expression(const Expression *expression, const Question *question, unsigned flags,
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

/* For a question that is past the limits of the solvers that list solutions. */
static Status judge_claim_by_finding(const Question *question, Judgement *judgement, Error *error) {
    FindResult found;
    TRY(find_one(question, 0, &(Effort){.left = USUAL_EFFORT}, &found, error));
    if (found.outcome == HAND24_FOUND) {
        FormulaText solution = formula_text(&found.formula);
        judgement_blame(judgement,
                        strlen(solution.text) < DETAIL_MAX ? CAUSE_SOLVABLE : CAUSE_SOLVABLE_LONG,
                        WORDS(solution.text));
    }
    return found.outcome == HAND24_UNKNOWN ? REFUSE(error, SAY_CLAIM_UNDECIDED, NULL) : HAND24_OK;
}

static Status judge_claim(Engine *engine, const Question *question, Judgement *judgement,
                          Error *error) {
    Puzzle puzzle;
    if (question_to_puzzle(question, &puzzle, error) != HAND24_OK) {
        if (rules_allow_brackets(question->rules))
            return judge_claim_by_finding(question, judgement, error);
        error_wrap(error, SAY_CLAIM_NEEDS_SOLVER, WORDS(NULL));
        return HAND24_BAD_INPUT;
    }
    Result result = {0};
    Status status = engine_answer(engine, &puzzle, 1, &result, error);
    if (status == HAND24_OK && result.count > 0)
        BLAME(judgement, SOLVABLE, solution_text(result.solutions[0], &puzzle.hand).text);
    for (size_t i = 0; status == HAND24_OK && judgement->cause && i < LISTED_RULES_COUNT; i++) {
        if (!other_rules(question->rules, i, &puzzle.rules))
            continue;
        status = engine_answer(engine, &puzzle, 0, &result, error);
        if (result.count == 0)
            judgement->accepting[judgement->accepting_count++] = puzzle.rules;
    }
    result_free(&result);
    return status;
}

/* In `24 = 3*8` the expression comes second. Returns the `=` after it, or NULL. */
static const Token *parse_answer(const Tokens *tokens, const Question *question,
                                 Expression *expression) {
    const Token *end = tokens->first + tokens->count;
    const Token *equals =
        expression_parse(tokens->text, tokens->first, end, question->rules, expression);
    bool negated = expression->postfix.count == 2;
    if (equals && !expression->banned.banned && !expression->has_brackets &&
        expression->number_count == 1 && !expression_has_unary(expression) &&
        negated == (question->target < 0) &&
        expression->numbers[0].value == llabs(question->target))
        return expression_parse(tokens->text, equals + 1, end, question->rules, expression);
    return equals;
}

static void allow_near_miss(Judgement *judgement, int64_t target, int64_t within) {
    if (within <= 0 || judgement->cause != CAUSE_VALUE)
        return;
    Exact distance = exact_distance(&judgement->exact_value, target);
    if (!exact_is_less(&(Exact){.narrow = fraction_of(within)}, &distance))
        BLAME(judgement, NEAR, judgement->value.text, DIGITS(target), exact_text(&distance).text);
}

/* Nearly every answer with an `=` has just the target after it, which needs no closer look. */
static bool ends_in_target(const Token *equals, int64_t target) {
    return token_is_equals(equals) && is_digit(equals[1].sign) && target >= 0 &&
           equals[1].value == target && equals[2].kind == TOKEN_END;
}

static Status judge_one(Engine *engine, const Question *question, JudgeOptions options,
                        Tokens *tokens, Judgement *judgement, Error *error) {
    Expression expression;
    unsigned flags = options.flags;
    const Token *equals = parse_answer(tokens, question, &expression);
    size_t equals_at = equals ? equals->start : 0;
    bool is_expression = !expression.fault && expression.number_count >= MIN_CARDS;
    bool is_all =
        is_expression && (!equals || (ends_in_target(equals, question->target) && !options.within));
    if (!is_all)
        tokens_read_as_prose(tokens, question);
    Claim claim = is_expression ? CLAIM_ABSENT : find_claim(tokens->text, tokens->first, question);
    if (claim != CLAIM_ABSENT) {
        /* Nobody gets to bet on both: an expression beside the claim is what counts. */
        Run beside = next_arithmetic(tokens->first);
        if (beside.is_arithmetic) {
            expression_parse(tokens->text, beside.first, beside.end, question->rules, &expression);
            equals_at = token_is_equals(beside.end) ? beside.end->start : 0;
        } else if (claim == CLAIM_PLAIN) {
            return judge_claim(engine, question, judgement, error);
        }
    }
    judge_expression(&expression, question, flags, judgement);
    allow_near_miss(judgement, question->target, options.within);
    if (!is_all && equals_at && (!judgement->cause || judgement->cause == CAUSE_NEAR) &&
        exact_is_narrow(&judgement->exact_value))
        return check_stated_values(tokens, question, &expression, equals_at, judgement, error);
    bool is_reply = expression.fault && !(flags & HAND24_EXTRACT) && text_holds(tokens->text, '\n');
    judgement->has_several_steps = judgement->cause && !is_all && looks_like_working(tokens);
    if (judgement->has_several_steps && rules_allow_brackets(question->rules))
        judgement->advice = is_reply ? ADVICE_EXTRACT_OR_STEPS : ADVICE_STEPS;
    else if (is_reply)
        judgement->advice = ADVICE_EXTRACT;
    return HAND24_OK;
}

static Status judge_working(Engine *engine, const Question *question, JudgeOptions options,
                            Tokens *tokens, Judgement *judgement, Error *error) {
    Expression expression;
    unsigned flags = options.flags;
    parse_answer(tokens, question, &expression);
    tokens_read_as_prose(tokens, question);
    bool has_arithmetic = next_arithmetic(tokens->first).is_arithmetic;
    if (!has_arithmetic && find_claim(tokens->text, tokens->first, question) == CLAIM_PLAIN)
        return judge_claim(engine, question, judgement, error);
    TRY(working_judge(tokens, question, flags, NULL, judgement, error));
    judgement->has_several_steps =
        judgement->step > 1 || (judgement->step && looks_like_working(tokens));
    /* A number on its own is no step, but it is an answer. */
    if (!has_arithmetic && !text_holds(tokens->text, '=') && !expression.fault &&
        expression.number_count == 1) {
        judgement_begin(judgement, question->rules, tokens->text);
        judge_expression(&expression, question, flags, judgement);
        judgement->step =
            judgement->cause && !*judgement->value.text && judgement->cause != CAUSE_UNUSED;
    }
    allow_near_miss(judgement, question->target, options.within);
    return HAND24_OK;
}

static Status release_tokens(Tokens *tokens, Status status, Error *error) {
    tokens_free(tokens);
    return tokens->out_of_memory ? NO_MEMORY(error) : status;
}

/* The text to judge, which is the answer unless that has escapes. Free `*copy`. */
static Status readable_text(Text answer, bool is_escaped, Extraction how, Text *text, char **copy,
                            Error *error) {
    *text = answer;
    *copy = is_escaped ? malloc(answer.length) : NULL;
    if (is_escaped && !*copy)
        return NO_MEMORY(error);
    if (is_escaped)
        *text = strip_decoration(extract_from_string(unescape_string(answer, *copy), how));
    return HAND24_OK;
}

/* The marker said that it is the answer, whatever words stand before it. */
static void mark_final_number(Tokens *tokens, const char *place) {
    for (Token *token = tokens->first; place && token->kind != TOKEN_END; token++) {
        if (tokens->text.bytes + token->start >= place &&
            (token->kind == TOKEN_NUMBER || token_is_sign(token) ||
             token->roles & ROLE_NUMBER_WORD)) {
            token->roles |= ROLE_ANSWER;
            return;
        }
    }
}

Status judge_answer(Engine *engine, const Question *question, Text answer, JudgeOptions options,
                    Judgement *judgement, Error *error) {
    unsigned flags = options.flags |= options.marker ? HAND24_EXTRACT : 0;
    if (flags & HAND24_STEPS)
        TRY(position_check_rules(question->rules, error));
    Tokens tokens;
    tokens_begin(&tokens);
    Extraction how = {question, options.marker, flags & HAND24_STEPS, &tokens};
    Extracted found =
        flags & HAND24_EXTRACT ? extract_answer(answer, how) : (Extracted){.answer = answer};
    Text written = found.is_escaped ? found.answer : strip_decoration(found.answer), text;
    char *copy;
    Status status = readable_text(written, found.is_escaped, how, &text, &copy, error);
    judgement_begin(judgement, question->rules, text);
    tokens_scan(&tokens, text, flags & HAND24_FACES_TEN);
    mark_final_number(&tokens, found.final_number);
    if (found.absence || tokens.is_cut)
        judgement_blame(judgement, found.absence ? found.absence : CAUSE_TOO_LONG, WORDS(NULL));
    else if (text_equals(text_trim(answer), text_of("None")))
        BLAME(judgement, PYTHONS_NONE, NULL);
    else if (status == HAND24_OK)
        status = (flags & HAND24_STEPS ? judge_working : judge_one)(engine, question, options,
                                                                    &tokens, judgement, error);
    judgement_end(judgement);
    judgement->answer = written;
    judgement->is_escaped = found.is_escaped;
    free(copy);
    return release_tokens(&tokens, status, error);
}

Status judge_next_steps(const Question *question, Text line, Standing *standing,
                        Judgement *judgement, Error *error) {
    Tokens tokens;
    tokens_begin(&tokens);
    judgement_begin(judgement, question->rules, strip_decoration(line));
    tokens_scan_prose(&tokens, judgement->answer, question, false);
    return release_tokens(&tokens, working_judge(&tokens, question, 0, standing, judgement, error),
                          error);
}

Status judge_lost_at(const Question *question, unsigned flags, const Judgement *judgement,
                     int64_t *lost_at, Error *error) {
    *lost_at = NEVER_LOST;
    if (!(flags & HAND24_STEPS))
        return HAND24_OK;
    Tokens tokens;
    tokens_begin(&tokens);
    Text text;
    char *copy;
    TRY(readable_text(judgement->answer, judgement->is_escaped,
                      (Extraction){question, NULL, true, &tokens}, &text, &copy, error));
    tokens_scan_prose(&tokens, text, question, flags & HAND24_FACES_TEN);
    Status status = working_lost_at(&tokens, question, flags, lost_at, error);
    free(copy);
    return release_tokens(&tokens, status, error);
}
