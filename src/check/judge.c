#include "check/judge.h"

#include "check/claim.h"
#include "check/expression.h"
#include "check/extract.h"
#include "check/prose.h"

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[VERDICT_COUNT] = {
        "correct",     "missed-solution",  "unreadable", "not-allowed",
        "wrong-cards", "division-by-zero", "wrong-value"};
    return NAMES[verdict];
}

/* Adds to the reason. printf would take a fifth of the time of a large batch. */
#define EXPLAIN(judgement, ...) explain(judgement, WORDS(__VA_ARGS__))
#define DIGITS(number) fraction_text(fraction_of((int64_t)(number))).text

static void explain(Judgement *judgement, const char *const *pieces) {
    size_t used = strlen(judgement->reason);
    for (; *pieces; pieces++) {
        size_t length = strlen(*pieces);
        if (length >= sizeof judgement->reason - used)
            return;
        memcpy(judgement->reason + used, *pieces, length + 1);
        used += length;
    }
}

/* `elsewhere` has a bit for each of the rules under which the answer is right. */
static void explain_other_rules(Judgement *judgement, unsigned elsewhere) {
    const char *joiner = "; the answer is correct under";
    for (Rules rules = HAND24_FLAT; rules <= HAND24_WHOLE; rules++) {
        if (elsewhere >> rules & 1) {
            EXPLAIN(judgement, joiner, " --rules ", rules_text(rules).text);
            joiner = " or";
        }
    }
}

static Excerpt quote(Text answer, const Token *token) {
    return text_excerpt(text_slice(answer, token->start, token->end));
}

static void explain_place(Judgement *judgement, Text answer, const Token *token) {
    EXPLAIN(judgement, "at position ",
            DIGITS(text_count_glyphs(text_slice(answer, 0, token->start)) + 1));
    if (token->kind == TOKEN_END)
        EXPLAIN(judgement, " (the end): ");
    else if (text_decode(answer, token->start).code == GLYPH_INVALID)
        EXPLAIN(judgement, " (a byte that is not UTF-8; save the file as UTF-8): ");
    else
        EXPLAIN(judgement, " ('", quote(answer, token).text, "'): ");
}

static bool check_syntax(const Expression *expression, Text answer, Judgement *judgement) {
    if (expression->fault) {
        judgement->verdict = HAND24_UNREADABLE;
        explain_place(judgement, answer, &expression->fault_at);
        EXPLAIN(judgement, answer.length ? expression->fault : "the answer is empty");
    } else if (expression->banned.banned) {
        judgement->verdict = HAND24_NOT_ALLOWED;
        explain_place(judgement, answer, &expression->banned);
        EXPLAIN(judgement, expression->banned.banned,
                " is not allowed, only + - * / between cards");
    }
    return !expression->fault && !expression->banned.banned;
}

/* How the numbers of an expression differ from a hand, as bit sets. */
typedef struct {
    unsigned extra_numbers;
    unsigned unused_cards;
} Difference;

static Difference compare_cards(const Expression *expression, const Hand *hand) {
    Difference difference = {0, (1U << hand->size) - 1};
    for (size_t i = 0; i < expression->number_count && i < MAX_NUMBERS; i++) {
        int card = 0;
        while (card < hand->size && (hand->cards[card] != expression->numbers[i].value ||
                                     !(difference.unused_cards >> card & 1)))
            card++;
        difference.unused_cards &= ~(1U << card);
        difference.extra_numbers |= (unsigned)(card == hand->size) << i;
    }
    return difference;
}

static void explain_cards(const Expression *expression, Text answer, const Hand *hand,
                          Difference difference, Judgement *judgement) {
    judgement->verdict = HAND24_WRONG_CARDS;
    if (expression->number_count > MAX_NUMBERS) {
        EXPLAIN(judgement, "the answer has ", DIGITS(expression->number_count),
                " numbers, and the hand has ", DIGITS(hand->size), " cards");
        return;
    }
    if (difference.unused_cards)
        EXPLAIN(judgement, "cards not used:");
    for (int card = 0; card < hand->size; card++)
        if (difference.unused_cards >> card & 1)
            EXPLAIN(judgement, " ", DIGITS(hand->cards[card]));
    if (difference.extra_numbers)
        EXPLAIN(judgement, difference.unused_cards ? "; " : "", "extra numbers:");
    for (size_t i = 0; i < expression->number_count; i++)
        if (difference.extra_numbers >> i & 1)
            EXPLAIN(judgement, " ", quote(answer, &expression->numbers[i]).text);
}

static bool breaks_flat_rule(const Expression *expression, Rules rules) {
    return rules == HAND24_FLAT && expression->has_brackets;
}

static bool makes_target(const Working *working, const Puzzle *puzzle) {
    return working->outcome == WORKED_OUT &&
           fraction_equals(working_last_step(working)->value, fraction_of(puzzle->target));
}

static unsigned rules_that_accept(const Expression *expression, const Puzzle *puzzle) {
    unsigned accepting = 0;
    for (Rules rules = HAND24_FLAT; rules <= HAND24_WHOLE; rules++) {
        if (rules == puzzle->rules || breaks_flat_rule(expression, rules))
            continue;
        Working working;
        expression_work_out(expression, rules, &working);
        accepting |= (unsigned)makes_target(&working, puzzle) << rules;
    }
    return accepting;
}

static void check_value(const Expression *expression, const Puzzle *puzzle, Judgement *judgement) {
    Working working;
    expression_work_out(expression, puzzle->rules, &working);
    const Step *last = working_last_step(&working);
    if (working.outcome == STOPPED_BY_ZERO) {
        judgement->verdict = HAND24_DIVISION_BY_ZERO;
        EXPLAIN(judgement, "the step ", step_text(last).text, " divides by zero");
    } else if (working.outcome == STOPPED_BY_REMAINDER) {
        judgement->verdict = HAND24_NOT_ALLOWED;
        EXPLAIN(judgement, "the step ", step_text(last).text,
                " leaves a remainder, which whole rules do not allow");
    } else {
        judgement->value = fraction_text(last->value);
        if (makes_target(&working, puzzle))
            return;
        judgement->verdict = HAND24_WRONG_VALUE;
        EXPLAIN(judgement, "the value is ", judgement->value.text, ", not ",
                DIGITS(puzzle->target));
        if (!working.had_remainder)
            return; /* the rules differ in nothing else */
    }
    explain_other_rules(judgement, rules_that_accept(expression, puzzle));
}

static void judge_expression(const Expression *expression, Text answer, const Puzzle *puzzle,
                             Judgement *judgement) {
    if (!check_syntax(expression, answer, judgement))
        return;
    Difference difference = compare_cards(expression, &puzzle->hand);
    bool right_cards = !difference.extra_numbers && !difference.unused_cards;
    if (breaks_flat_rule(expression, puzzle->rules)) {
        unsigned elsewhere = right_cards ? rules_that_accept(expression, puzzle) : 0;
        judgement->verdict = HAND24_NOT_ALLOWED;
        EXPLAIN(judgement, "flat rules allow no brackets",
                elsewhere ? "" : "; --rules classic does");
        explain_other_rules(judgement, elsewhere);
    } else if (!right_cards) {
        explain_cards(expression, answer, &puzzle->hand, difference, judgement);
    } else {
        check_value(expression, puzzle, judgement);
    }
}

static Status judge_claim(Engine *engine, const Puzzle *puzzle, Judgement *judgement,
                          Error *error) {
    Result result = {0};
    Status status = engine_answer(engine, puzzle, 1, &result, error);
    if (status == HAND24_OK && result.count > 0) {
        judgement->verdict = HAND24_MISSED_SOLUTION;
        EXPLAIN(judgement,
                "there is a solution: ", solution_text(result.solutions[0], &puzzle->hand).text);
        unsigned elsewhere = 0;
        for (Puzzle other = {puzzle->hand, HAND24_FLAT, puzzle->target};
             status == HAND24_OK && other.rules <= HAND24_WHOLE; other.rules++) {
            status = engine_answer(engine, &other, 0, &result, error);
            elsewhere |= (unsigned)(result.count == 0) << other.rules;
        }
        explain_other_rules(judgement, elsewhere);
    }
    result_free(&result);
    return status;
}

/* In `24 = 3*8` the expression comes second. */
static void parse_answer(Lexer lexer, int32_t target, Expression *expression) {
    expression_parse(&lexer, expression);
    if (!expression->fault && !expression->banned.banned && !expression->has_brackets &&
        expression->number_count == 1 && expression->numbers[0].value == target &&
        expression->ends_in_equals)
        expression_parse(&lexer, expression);
}

Status judge_answer(Engine *engine, const Puzzle *puzzle, Text answer, JudgeOptions options,
                    Judgement *judgement, Error *error) {
    judgement->verdict = HAND24_CORRECT;
    judgement->value.text[0] = judgement->reason[0] = '\0';
    bool extracts = options.flags & HAND24_EXTRACT || options.marker;
    Extracted found =
        extracts ? extract_final_answer(answer, options.marker) : (Extracted){answer, NULL};
    answer = judgement->answer = strip_decoration(found.answer);
    if (found.absence) {
        judgement->verdict = HAND24_UNREADABLE;
        EXPLAIN(judgement, found.absence);
        return HAND24_OK;
    }

    Lexer lexer = {.text = answer, .faces_ten = options.flags & HAND24_FACES_TEN};
    Expression expression;
    parse_answer(lexer, puzzle->target, &expression);
    bool is_expression = !expression.fault && expression.number_count >= MIN_CARDS;
    Claim claim = is_expression ? CLAIM_ABSENT : find_claim(answer);
    if (claim != CLAIM_ABSENT) {
        /* Nobody gets to bet on both: an expression beside the claim is what counts. */
        Text arithmetic = first_arithmetic(answer, puzzle->target);
        if (arithmetic.length > 0) {
            lexer.at = (size_t)(arithmetic.bytes - answer.bytes);
            lexer.text.length = lexer.at + arithmetic.length;
            expression_parse(&lexer, &expression);
            judgement->answer = arithmetic;
        } else if (claim == CLAIM_PLAIN) {
            return judge_claim(engine, puzzle, judgement, error);
        }
    }
    judge_expression(&expression, answer, puzzle, judgement);
    if (expression.fault && !extracts && memchr(answer.bytes, '\n', answer.length))
        EXPLAIN(judgement, "; for a whole reply, use --extract");
    return HAND24_OK;
}
