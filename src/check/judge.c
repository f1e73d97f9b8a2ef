#include "check/judge.h"

#include "check/claim.h"
#include "check/evaluate.h"
#include "check/extract.h"
#include "check/working.h"

#include <assert.h>

/* The same options on each of the usual bases. False where that makes no other rules. */
static bool other_rules(Rules rules, size_t index, Rules *other) {
    *other = rules_rebased(rules, LISTED_RULES[index]);
    return *other != rules && rules_validate(*other, NULL) == HAND24_OK;
}

/* How the numbers of an expression differ from a hand, as bit sets. */
typedef struct {
    unsigned extra_numbers;
    unsigned unused_cards;
} Difference;

static Difference compare_cards(const Expression *expression, const Question *question) {
    const Cards *cards = &question->cards;
    Difference difference = {expression->number_count > MAX_NUMBERS, (1U << cards->count) - 1};
    for (size_t i = 0; i < expression->number_count && i < MAX_NUMBERS; i++) {
        unsigned equal = 0;
        for (size_t card = 0; card < cards->count; card++)
            equal |= (unsigned)(cards->values[card].numerator == expression->numbers[i].value)
                     << card;
        equal &= difference.unused_cards;
        difference.unused_cards ^= equal & -equal;
        difference.extra_numbers |= (unsigned)(equal == 0) << i;
    }
    if (rules_let_cards_go_unused(question->rules))
        difference.unused_cards = 0;
    return difference;
}

static void blame_cards(const Expression *expression, const Cards *cards, Difference difference,
                        Judgement *judgement) {
    if (expression->number_count > MAX_NUMBERS) {
        BLAME(judgement, TOO_MANY_NUMBERS, DIGITS(expression->number_count), DIGITS(cards->count));
        return;
    }
    Cause cause = !difference.extra_numbers  ? CAUSE_UNUSED
                  : !difference.unused_cards ? CAUSE_EXTRA
                                             : CAUSE_UNUSED_AND_EXTRA;
    Buffer unused, extra;
    buffer_clear(&unused);
    buffer_clear(&extra);
    for (size_t card = 0; card < cards->count; card++)
        if (difference.unused_cards >> card & 1)
            buffer_add_item(&unused, " ", fraction_text(cards->values[card]).text);
    for (size_t i = 0; i < expression->number_count; i++)
        if (difference.extra_numbers >> i & 1)
            buffer_add_item(
                &extra, " ",
                text_excerpt(token_text(judgement->answer, &expression->numbers[i])).text);
    judgement_blame(judgement, cause, WORDS(unused.text, extra.text));
}

static bool has_banned_brackets(const Expression *expression, Rules rules) {
    return expression->has_brackets && !rules_allow_brackets(rules);
}

/* Its numbers are cards of the hand. True if it makes the target. */
static bool work_out(const Expression *expression, Rules rules, int64_t target,
                     Evaluation *evaluation) {
    Fraction numbers[MAX_NUMBERS];
    for (size_t i = 0; i < expression->number_count; i++)
        numbers[i] = fraction_of(expression->numbers[i].value);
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

static void try_other_rules(const Expression *expression, const Question *question,
                            Judgement *judgement) {
    Rules other;
    Evaluation evaluation;
    for (size_t i = 0; i < LISTED_RULES_COUNT; i++)
        if (!has_banned_brackets(expression, LISTED_RULES[i]) &&
            other_rules(question->rules, i, &other) &&
            work_out(expression, other, question->target, &evaluation))
            judgement->accepting[judgement->accepting_count++] = other;
}

static void check_value(const Expression *expression, const Question *question,
                        Judgement *judgement) {
    Evaluation evaluation;
    bool correct = work_out(expression, question->rules, question->target, &evaluation);
    if (evaluation.outcome == WORKED_OUT)
        exact_format(judgement->value.text, &evaluation.value);
    if (correct)
        return;
    if (evaluation.outcome == WORKED_OUT)
        BLAME(judgement, VALUE, judgement->value.text, DIGITS(question->target));
    else
        blame_stop(&evaluation, judgement);
    /* The rules differ in nothing else. */
    if (evaluation.had_remainder || rules_go_left_to_right(question->rules))
        try_other_rules(expression, question, judgement);
}

static void judge_expression(const Expression *expression, const Question *question, unsigned flags,
                             Judgement *judgement) {
    if (!check_syntax(expression, flags & HAND24_UNARY_MINUS, judgement) ||
        !check_operators(expression->operators, question->rules, judgement))
        return;
    Difference difference = compare_cards(expression, question);
    bool right_cards = !difference.extra_numbers && !difference.unused_cards;
    if (has_banned_brackets(expression, question->rules)) {
        BLAME(judgement, BRACKETS, NULL);
        if (right_cards)
            try_other_rules(expression, question, judgement);
        judgement->advice = judgement->accepting_count ? ADVICE_NONE : ADVICE_BRACKETS;
    } else if (!right_cards) {
        blame_cards(expression, &question->cards, difference, judgement);
    } else {
        check_value(expression, question, judgement);
    }
}

static Status judge_claim(Engine *engine, const Question *question, Judgement *judgement,
                          Error *error) {
    Puzzle puzzle;
    if (question_to_puzzle(question, &puzzle, error) != HAND24_OK) {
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

/* In `24 = 3*8` the expression comes second. */
static void parse_answer(Lexer lexer, int64_t target, Expression *expression) {
    expression_parse(&lexer, expression);
    bool negated = expression->postfix.count == 2;
    if (!expression->fault && !expression->banned.banned && !expression->has_brackets &&
        expression->number_count == 1 && expression->ends_in_equals && negated == (target < 0) &&
        expression->numbers[0].value == llabs(target))
        expression_parse(&lexer, expression);
}

static Status judge_one(Engine *engine, const Question *question, unsigned flags,
                        Judgement *judgement, Error *error) {
    Text answer = judgement->answer;
    Lexer lexer = {.text = answer, .faces_ten = flags & HAND24_FACES_TEN};
    Expression expression;
    parse_answer(lexer, question->target, &expression);
    bool is_expression = !expression.fault && expression.number_count >= MIN_CARDS;
    Claim claim = is_expression ? CLAIM_ABSENT : find_claim(answer);
    if (claim != CLAIM_ABSENT) {
        /* Nobody gets to bet on both: an expression beside the claim is what counts. */
        Text arithmetic = first_arithmetic(answer, question->target);
        if (arithmetic.length > 0) {
            lexer.at = (size_t)(arithmetic.bytes - answer.bytes);
            lexer.text.length = lexer.at + arithmetic.length;
            expression_parse(&lexer, &expression);
        } else if (claim == CLAIM_PLAIN) {
            return judge_claim(engine, question, judgement, error);
        }
    }
    judge_expression(&expression, question, flags, judgement);
    bool is_reply = expression.fault && !(flags & HAND24_EXTRACT) && text_holds(answer, '\n');
    if (judgement->cause && rules_allow_brackets(question->rules) && looks_like_working(answer))
        judgement->advice = is_reply ? ADVICE_EXTRACT_OR_STEPS : ADVICE_STEPS;
    else if (is_reply)
        judgement->advice = ADVICE_EXTRACT;
    return HAND24_OK;
}

static Status judge_working(Engine *engine, const Question *question, unsigned flags,
                            Judgement *judgement, Error *error) {
    TRY(position_check_rules(question->rules, error));
    Working working;
    working_begin(&working, question, flags);
    working_watch_for_loss(&working);
    Text answer = judgement->answer;
    if (find_claim(answer) == CLAIM_PLAIN && first_arithmetic(answer, question->target).length == 0)
        TRY(judge_claim(engine, question, judgement, error));
    else if (!judgement->cause && working_take(&working, judgement))
        working_finish(&working, judgement);
    judgement->lost_at = working.lost_at;
    return HAND24_OK;
}

Status judge_answer(Engine *engine, const Question *question, Text answer, JudgeOptions options,
                    Judgement *judgement, Error *error) {
    unsigned flags = options.flags | (options.marker ? HAND24_EXTRACT : 0);
    Extracted found = !(flags & HAND24_EXTRACT) ? (Extracted){.answer = answer}
                      : flags & HAND24_STEPS    ? extract_working(answer, options.marker)
                                                : extract_final_answer(answer, options.marker);
    judgement_begin(judgement, question->rules, strip_decoration(found.answer));
    if (found.absence)
        judgement_blame(judgement, found.absence, WORDS(NULL));
    if (flags & HAND24_STEPS)
        return judge_working(engine, question, flags, judgement, error);
    return found.absence ? HAND24_OK : judge_one(engine, question, flags, judgement, error);
}
