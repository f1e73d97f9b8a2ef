#include "check/steps/operands.h"

#include "base/number.h"

typedef struct {
    Reader *reader;
    const History *history;
    void (*visit)(void *context, const Reading *reading);
    void *context;
    Index state;
    size_t furthest;
    Reading reading; /* so far; it only grows along one line of the search */
} Matcher;

/* How much of the term has been read, and how much of the reading written. */
typedef struct {
    size_t mark;
    size_t number;
    size_t marks_written;
    size_t taken;
} Progress;

/* The next number, as one way of reading has it. */
typedef struct {
    Amount amount;
    bool negated; /* it is written with a minus sign */
    int then;     /* a mark to put after it, or -1 */
} Operand;

static void read_on(Matcher *matcher, Progress progress);

static bool has_mark(const Postfix *postfix, size_t at, int mark) {
    return at < postfix->count && postfix->marks[at] == mark;
}

static bool is_free(const Matcher *matcher, size_t taken, Index value) {
    if (value == NO_INDEX || matcher->state == NO_INDEX)
        return value != NO_INDEX;
    const History *history = matcher->history;
    const State *state = &history->states[matcher->state];
    ptrdiff_t spare = 0;
    for (size_t i = 0; i < state->count; i++)
        spare += history->members[state->first + i].value == value;
    for (size_t i = 0; i < taken; i++)
        spare -= matcher->reading.taken[i] == value;
    matcher->reader->effort -= state->count / 16;
    return spare > 0;
}

static void take(Matcher *matcher, Progress progress, Index value, bool adds_sign, int then) {
    if (!is_free(matcher, progress.taken, value))
        return;
    uint8_t *marks = matcher->reading.postfix.marks;
    matcher->reading.is_joined[progress.taken] = false;
    matcher->reading.taken[progress.taken++] = value;
    marks[progress.marks_written++] = MARK_NUMBER;
    if (adds_sign)
        marks[progress.marks_written++] = MARK_NEGATE;
    if (then >= 0)
        marks[progress.marks_written++] = (uint8_t)then;
    read_on(matcher, progress);
}

static Fraction with_sign(Fraction value, bool negated) {
    return (Fraction){negated ? -value.numerator : value.numerator, value.denominator};
}

/* A sieve, and so a little wide: exact comparisons are slow. */
static bool may_be_within(const Amount *amount, Fraction value) {
    double number = (double)value.numerator / (double)value.denominator;
    return number >= (double)amount->low.numerator / (double)amount->low.denominator - 0.001 -
                         number * 1e-9 &&
           number <= (double)amount->high.numerator / (double)amount->high.denominator * 1.001;
}

static void take_rounded(Matcher *matcher, Progress progress, const Operand *operand,
                         bool is_held_negative) {
    const History *history = matcher->history;
    const State *state = matcher->state == NO_INDEX ? NULL : &history->states[matcher->state];
    size_t first = state ? state->first : 0, count = state ? state->count : history->known_count;
    const Amount *amount = &operand->amount;
    matcher->reader->effort -= (int64_t)count / 16;
    for (size_t i = 0; i < count; i++) {
        Index index = matcher->state == NO_INDEX ? (Index)i : history->members[first + i].value;
        Fraction value = with_sign(history->known[index].value, is_held_negative);
        bool is_repeat =
            matcher->state != NO_INDEX && i > 0 && history->members[first + i - 1].value == index;
        if (!is_repeat && may_be_within(amount, value) && amount_stands_for(amount, value, true) &&
            !amount_stands_for(amount, value, false))
            take(matcher, progress, index, operand->negated && !is_held_negative, operand->then);
    }
}

/* A minus sign may belong to the number in hand, or be applied to it. */
static void take_operand(Matcher *matcher, Progress progress, const Operand *operand) {
    for (int is_held_negative = operand->negated; is_held_negative >= 0; is_held_negative--) {
        if (operand->amount.has_value)
            take(matcher, progress,
                 history_find_value(matcher->history,
                                    with_sign(operand->amount.value, is_held_negative)),
                 operand->negated && !is_held_negative, operand->then);
        if (matcher->reader->rounded && operand->amount.has_range)
            take_rounded(matcher, progress, operand, is_held_negative);
    }
}

/*
 * Takes a number as a card for each of its digits. `progress` is past the number, but not its sign.
 */
static void take_digits(Matcher *matcher, Progress progress, int64_t numeral) {
    const Expression *expression = &matcher->reader->statement.term.expression;
    Reading *reading = &matcher->reading;
    NumberText digits = number_text(numeral);
    size_t count = strlen(digits.text);
    if (progress.taken + count + expression->number_count - progress.number > MAX_NUMBERS ||
        progress.marks_written + 2 * count + expression->postfix.count - progress.mark >
            COUNT_OF(reading->postfix.marks))
        return;
    for (size_t i = 0; i < count; i++) {
        Index value = history_find_value(matcher->history, fraction_of(digits.text[i] - '0'));
        if (!is_free(matcher, progress.taken, value))
            return;
        reading->is_joined[progress.taken] = true;
        reading->taken[progress.taken++] = value;
        reading->postfix.marks[progress.marks_written++] = MARK_NUMBER;
        if (i > 0)
            reading->postfix.marks[progress.marks_written++] = OP_JOIN;
    }
    read_on(matcher, progress);
}

/* Takes two numbers as one fraction. In `8 / 1/3` the parser has put an operator between them. */
static void take_fraction(Matcher *matcher, Progress progress, Operand operand) {
    Reader *reader = matcher->reader;
    const Term *term = &reader->statement.term;
    const Postfix *postfix = &term->expression.postfix;
    const Token *below = &term->expression.numbers[progress.number];
    bool split = has_mark(postfix, progress.mark, OP_MULTIPLY) ||
                 has_mark(postfix, progress.mark, OP_DIVIDE);
    operand.then = split ? postfix->marks[progress.mark++] : -1;
    if (!has_mark(postfix, progress.mark, MARK_NUMBER) ||
        !has_mark(postfix, progress.mark + 1, OP_DIVIDE) ||
        (split && !text_is(text_trim(text_slice(reader->text, below[-1].end, below->start)), "/")))
        return;
    Amount divisor = term_number(reader, term, progress.number++);
    Fraction value;
    if (!operand.amount.has_value || !divisor.has_value || divisor.value.numerator == 0 ||
        !fraction_try_apply(operand.amount.value, OP_DIVIDE, divisor.value, &value) ||
        value.denominator == 1)
        return;
    bool negated_after = !split && has_mark(postfix, progress.mark + 2, MARK_NEGATE);
    progress.mark += 2 + (size_t)negated_after;
    take_operand(matcher, progress,
                 &(Operand){amount_of(value), operand.negated != negated_after, operand.then});
}

static void read_on(Matcher *matcher, Progress progress) {
    Reader *reader = matcher->reader;
    const Term *term = &reader->statement.term;
    const Expression *expression = &term->expression;
    const Postfix *postfix = &expression->postfix;
    if (--reader->effort <= 0)
        return;
    while (progress.mark < postfix->count && postfix->marks[progress.mark] != MARK_NUMBER)
        matcher->reading.postfix.marks[progress.marks_written++] = postfix->marks[progress.mark++];
    if (progress.mark == postfix->count) {
        matcher->reading.postfix.count = progress.marks_written;
        matcher->reading.count = progress.taken;
        reader->effort -= (int64_t)progress.taken;
        matcher->visit(matcher->context, &matcher->reading);
        return;
    }
    matcher->furthest = progress.number > matcher->furthest ? progress.number : matcher->furthest;
    Operand operand = {term_number(reader, term, progress.number++),
                       has_mark(postfix, ++progress.mark, MARK_NEGATE), -1};
    Progress before_sign = progress;
    progress.mark += operand.negated;
    /* The likelier reading comes first: a fraction in hand, unless it would be the whole step. */
    if (expression->number_count > 2)
        take_fraction(matcher, progress, operand);
    take_operand(matcher, progress, &operand);
    if (expression->number_count == 2)
        take_fraction(matcher, progress, operand);
    int64_t numeral = rules_allow(reader->tokens->question->rules, OP_JOIN)
                          ? joined_digits(reader->text, &expression->numbers[progress.number - 1])
                          : -1;
    if (numeral >= 10)
        take_digits(matcher, before_sign, numeral);
}

size_t readings_visit(Reader *reader, const History *history, Index state,
                      void (*visit)(void *context, const Reading *reading), void *context) {
    Matcher matcher = {reader, history, visit, context, .state = state};
    read_on(&matcher, (Progress){0});
    return matcher.furthest;
}
