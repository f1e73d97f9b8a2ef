#include "check/expr/whole_answer.h"

#include "check/expr/evaluate.h"
#include "core/position.h"

#include <assert.h>

/* How the numbers of an expression differ from a hand. */
typedef struct {
    bool has_extra;
    bool has_unused;
    bool is_extra[MAX_NUMBERS];
    bool is_used[MAX_NUMBERS];
} Difference;

/* Marks a card of this value as used. False if there is none left. */
static inline bool use_card(const Cards *cards, int64_t value, bool *is_used) {
    /* Without a branch, since where the card lies cannot be predicted. */
    size_t found = cards->count;
    for (size_t card = 0; card < cards->count; card++)
        found = ((cards->values[card].numerator == value) & !is_used[card]) ? card : found;
    if (found < cards->count)
        is_used[found] = true;
    return found < cards->count;
}

/* The same for a card for each digit: all of them, or none. */
static bool use_digits(const Cards *cards, int64_t numeral, bool *is_used) {
    bool with_digits[MAX_NUMBERS];
    memcpy(with_digits, is_used, cards->count);
    for (int64_t rest = numeral; rest > 0; rest /= 10)
        if (!use_card(cards, rest % 10, with_digits))
            return false;
    memcpy(is_used, with_digits, cards->count);
    return numeral > 0;
}

/* A number is read as joined cards only if it is no card, which can never spoil a match. */
static void compare_cards(const Expression *expression, const Question *question, Text answer,
                          Fraction *numbers, Difference *difference) {
    const Cards *cards = &question->cards;
    memset(difference->is_used, 0, cards->count);
    difference->has_extra = expression->number_count > MAX_NUMBERS;
    for (size_t i = 0; i < expression->number_count && i < MAX_NUMBERS; i++) {
        numbers[i] = fraction_of(expression->numbers[i].value);
        bool fits = use_card(cards, numbers[i].numerator, difference->is_used);
        if (!fits && rules_allow(question->rules, OP_JOIN)) {
            numbers[i].numerator = joined_digits(answer, &expression->numbers[i]);
            fits = use_digits(cards, numbers[i].numerator, difference->is_used);
        }
        difference->has_extra |= difference->is_extra[i] = !fits;
    }
    difference->has_unused = !rules_let_cards_go_unused(question->rules) &&
                             memchr(difference->is_used, false, cards->count);
}

static void blame_cards(const Expression *expression, const Cards *cards,
                        const Difference *difference, Judgement *judgement) {
    enum { MOST_NAMED = 16 }; /* a longer list of numbers helps nobody */
    if (expression->number_count > MOST_NAMED && expression->number_count > cards->count) {
        BLAME(judgement, TOO_MANY_NUMBERS, DIGITS(expression->number_count), DIGITS(cards->count));
        return;
    }
    Cause cause = !difference->has_extra    ? CAUSE_UNUSED
                  : !difference->has_unused ? CAUSE_EXTRA
                                            : CAUSE_UNUSED_AND_EXTRA;
    Buffer unused, extra;
    buffer_clear(&unused);
    buffer_clear(&extra);
    for (size_t card = 0; card < cards->count; card++)
        if (!difference->is_used[card])
            buffer_add_item(&unused, " ", fraction_text(cards->values[card]).text);
    for (size_t i = 0; i < expression->number_count; i++)
        if (difference->is_extra[i])
            buffer_add_item(
                &extra, " ",
                text_excerpt(token_text(judgement->answer, &expression->numbers[i])).text);
    judgement_blame(judgement, cause, WORDS(unused.text, extra.text));
}

/* The place after the first card of this value from `from` on; or one past the end. */
static size_t place_after(const Cards *cards, size_t from, int64_t value) {
    while (from < cards->count && cards->values[from].numerator != value)
        from++;
    return from + 1;
}

static size_t place_after_digits(const Cards *cards, size_t from, int64_t numeral) {
    return place_after(cards, numeral < 10 ? from : place_after_digits(cards, from, numeral / 10),
                       numeral % 10);
}

/*
 * The cards are known to match, so it is enough that the numbers can be found from left to right.
 */
static bool is_in_order(const Expression *expression, const Question *question, Text answer,
                        const Fraction *numbers) {
    const Cards *cards = &question->cards;
    size_t place = 0;
    for (size_t i = 0; i < expression->number_count; i++) {
        int64_t numeral = joined_digits(answer, &expression->numbers[i]);
        size_t as_card = place_after(cards, place, numbers[i].numerator);
        size_t as_digits = rules_allow(question->rules, OP_JOIN) && numeral > 0
                               ? place_after_digits(cards, place, numeral)
                               : as_card;
        place = as_card < as_digits ? as_card : as_digits;
    }
    return place <= cards->count;
}

/* True if the cards are used as the rules ask. `numbers` then has the value of each. */
static bool match_cards(const Expression *expression, const Question *question, Fraction *numbers,
                        Judgement *judgement) {
    Difference difference;
    compare_cards(expression, question, judgement->answer, numbers, &difference);
    if (difference.has_extra || difference.has_unused)
        blame_cards(expression, &question->cards, &difference, judgement);
    else if (rules_keep_order(question->rules) &&
             !is_in_order(expression, question, judgement->answer, numbers))
        BLAME(judgement, OUT_OF_ORDER, position_text(&question->cards).text);
    else
        return true;
    return false;
}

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
