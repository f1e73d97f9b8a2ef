#include "check/judge.h"

#include "check/expr/whole_answer.h"
#include "check/no_solution.h"
#include "check/reply/claim.h"
#include "check/reply/extract.h"
#include "check/reply/json_value.h"
#include "check/reply/wrapping.h"
#include "check/steps/truth.h"

#include <stdlib.h>

/* In `24 = 3*8` the expression comes second. Returns the `=` after it, or NULL. */
static const Token *parse_answer(const Tokens *tokens, Expression *expression) {
    const Question *question = tokens->question;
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

static Status judge_one(Engine *engine, Tokens *tokens, int64_t within, Judgement *judgement,
                        Error *error) {
    const Question *question = tokens->question;
    Expression expression;
    const Token *equals = parse_answer(tokens, &expression);
    size_t equals_at = equals ? equals->start : 0;
    bool is_expression = !expression.fault && expression.number_count >= MIN_CARDS;
    bool says_more =
        !is_expression || (equals && (within || !ends_in_target(equals, question->target)));
    if (says_more)
        tokens_read_as_prose(tokens);
    Claim claim = is_expression ? CLAIM_ABSENT : find_claim(tokens, tokens->first);
    /* Nobody gets to bet on both: an expression beside a claim is what counts. */
    Run beside = claim ? next_arithmetic(tokens->first) : (Run){0};
    if (beside.is_arithmetic) {
        expression_parse(tokens->text, beside.first, beside.end, question->rules, &expression);
        equals_at = token_is_equals(beside.end) ? beside.end->start : 0;
    } else if (claim == CLAIM_PLAIN) {
        return judge_claim(engine, question, tokens->flags, judgement, error);
    }
    judge_expression(&expression, question, tokens->flags, judgement);
    allow_near_miss(judgement, question->target, within);
    bool is_near = judgement->cause == CAUSE_NEAR && exact_is_narrow(&judgement->exact_value);
    if (says_more && equals_at && (!judgement->cause || is_near))
        return test_stated_values(tokens, &expression, equals_at, judgement, error);
    bool is_reply =
        expression.fault && !(tokens->flags & HAND24_EXTRACT) && text_holds(tokens->text, '\n');
    judgement->has_several_steps =
        judgement->cause && says_more && looks_like_working(tokens->first);
    if (judgement->has_several_steps && rules_allow_brackets(question->rules))
        judgement->advice = is_reply ? ADVICE_EXTRACT_OR_STEPS : ADVICE_STEPS;
    else if (is_reply)
        judgement->advice = ADVICE_EXTRACT;
    return HAND24_OK;
}

static Status judge_working(Engine *engine, Tokens *tokens, JudgeOptions options,
                            Judgement *judgement, Error *error) {
    Expression bare;
    parse_answer(tokens, &bare);
    tokens_read_as_prose(tokens);
    bool has_steps = next_arithmetic(tokens->first).is_arithmetic || options.standing;
    if (!has_steps && find_claim(tokens, tokens->first) == CLAIM_PLAIN)
        return judge_claim(engine, tokens->question, tokens->flags, judgement, error);
    TRY(working_judge(tokens, options.standing, judgement, error));
    /* A number on its own is no step, but it is an answer. */
    bool is_stepless = judgement->cause == CAUSE_NO_STEPS || judgement->cause == CAUSE_STRAY_NUMBER;
    if (is_stepless && !has_steps && !bare.fault && bare.number_count == 1) {
        judgement_begin(judgement, judgement->rules, tokens->text);
        judge_expression(&bare, tokens->question, tokens->flags, judgement);
        bool is_used_wrongly = judgement->cause && !*judgement->value.text;
        judgement->step = is_used_wrongly && judgement->cause != CAUSE_UNUSED ? 1 : 0;
    }
    judgement->has_several_steps =
        judgement->step > 1 || (judgement->step && looks_like_working(tokens->first));
    allow_near_miss(judgement, tokens->question->target, options.within);
    return HAND24_OK;
}

/* Scans the answer, or a copy with its escapes undone, which it returns for the caller to free. */
static char *scan_answer(Tokens *tokens, Text answer, bool is_escaped) {
    char *copy = is_escaped ? malloc(answer.length) : NULL;
    tokens->out_of_memory |= is_escaped && !copy;
    if (copy)
        answer = strip_decoration(extract_from_string(unescape_string(answer, copy), tokens));
    tokens_scan(tokens, answer);
    return copy;
}

Status judge_check_options(JudgeOptions options, Error *error) {
    if (options.flags & (HAND24_BACKTRACK | HAND24_ROUNDED) && !(options.flags & HAND24_STEPS))
        return BAD_INPUT(error, "%s needs steps",
                         options.flags & HAND24_BACKTRACK ? "backtrack" : "rounded");
    if (options.within < 0 || options.within > MOST_WITHIN)
        return BAD_INPUT(error, "within takes 0 to %d, not %lld", MOST_WITHIN,
                         (long long)options.within);
    return options.marker && !*options.marker ? BAD_INPUT(error, "the marker is empty") : HAND24_OK;
}

Status judge_answer(Engine *engine, const Question *question, Text answer, JudgeOptions options,
                    Judgement *judgement, Error *error) {
    if (options.flags & HAND24_STEPS)
        TRY(position_check_rules(question->rules, error));
    Tokens tokens;
    tokens_begin(&tokens, question, options.flags | (options.marker ? HAND24_EXTRACT : 0));
    Extracted found = {.answer = answer};
    if (tokens.flags & HAND24_EXTRACT)
        found = extract_answer(answer, options.marker, &tokens);
    Text written = found.is_escaped ? found.answer : strip_decoration(found.answer);
    char *copy = scan_answer(&tokens, written, found.is_escaped);
    tokens.answer_at = found.final_number ? (size_t)(found.final_number - written.bytes) : SIZE_MAX;
    judgement_begin(judgement, question->rules, tokens.text);
    Status status = HAND24_OK;
    if (found.absence || tokens.is_cut)
        judgement_blame(judgement, found.absence ? found.absence : CAUSE_TOO_LONG, WORDS(NULL));
    else if (tokens.first->sign == 'N' && text_equals(text_trim(answer), text_of("None")))
        BLAME(judgement, PYTHONS_NONE, NULL);
    else if (options.flags & HAND24_STEPS)
        status = judge_working(engine, &tokens, options, judgement, error);
    else
        status = judge_one(engine, &tokens, options.within, judgement, error);
    judgement_end(judgement);
    judgement->answer = written;
    judgement->is_escaped = found.is_escaped;
    free(copy);
    return tokens_free(&tokens, status, error);
}

Status judge_lost_at(const Question *question, unsigned flags, const Judgement *judgement,
                     int64_t *lost_at, Error *error) {
    *lost_at = NEVER_LOST;
    if (!(flags & HAND24_STEPS))
        return HAND24_OK;
    Tokens tokens;
    tokens_begin(&tokens, question, flags);
    char *copy = scan_answer(&tokens, judgement->answer, judgement->is_escaped);
    tokens_read_as_prose(&tokens);
    Status status = working_lost_at(&tokens, lost_at, error);
    free(copy);
    return tokens_free(&tokens, status, error);
}
