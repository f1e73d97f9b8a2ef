#include "check/judge.h"

#include "check/expr/whole_answer.h"
#include "check/no_solution.h"
#include "check/reply/claim.h"
#include "check/reply/decoration.h"
#include "check/reply/extract.h"
#include "check/reply/json_value.h"
#include "check/steps/stated_values.h"
#include "check/steps/statement.h"

#include <stdlib.h>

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
            return judge_claim(engine, question, flags, judgement, error);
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
        return judge_claim(engine, question, flags, judgement, error);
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
