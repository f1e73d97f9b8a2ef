#include "check/reading.h"

/* Only equal numbers of both signs, in hands far over six cards, come near this. */
enum { MOST_TRIES = 4096 };

/* How far a reading got. */
enum { LACKS_NUMBER = 1, BREAKS_RULE, FALSE_VALUE, FALSE_LIST };

/* The expression's marks and numbers up to `mark` and `number`, rewritten over numbers in hand. */
typedef struct {
    size_t mark;
    size_t number;
    unsigned used;
    Postfix postfix;
    size_t count;
    uint8_t taken[MAX_NUMBERS];
} Reading;

typedef struct {
    StepTrial *trial;
    const Position *position;
    const Expression *expression;
    bool any_sound;
    size_t tries;
    size_t furthest; /* the last number that a reading came to */
} Reader;

static bool is_nearest(StepTrial *trial, int progress) {
    bool nearer = progress > trial->nearest;
    trial->nearest = nearer ? progress : trial->nearest;
    return nearer;
}

static bool has_mark(const Postfix *postfix, size_t at, int mark) {
    return at < postfix->count && postfix->marks[at] == mark;
}

static bool work_out(const Reader *reader, const Reading *reading, Evaluation *evaluation) {
    StepTrial *trial = reader->trial;
    Fraction numbers[MAX_NUMBERS];
    unsigned marks = 0;
    for (size_t i = 0; i < reading->count; i++)
        numbers[i] = reader->position->values[reading->taken[i]];
    for (size_t i = 0; i < reading->postfix.count; i++)
        marks |= 1U << reading->postfix.marks[i];
    unsigned operators = marks & ((1U << OPERATOR_COUNT) - 1);
    bool bad_sign = marks >> MARK_NEGATE && !(trial->flags & HAND24_UNARY_MINUS);
    evaluate(&reading->postfix, numbers, trial->rules, evaluation, NULL);
    bool worked = evaluation->outcome == WORKED_OUT;
    if (!bad_sign && !(operators >> rules_operator_count(trial->rules)) && worked &&
        exact_is_narrow(&evaluation->value))
        return true;
    if (!is_nearest(trial, BREAKS_RULE))
        return false;
    if (bad_sign)
        BLAME(trial->judgement, UNARY_MINUS, NULL);
    else if (!check_operators(operators, trial->rules, trial->judgement))
        return false;
    else if (worked || evaluation->outcome == STOPPED_BY_SIZE)
        BLAME(trial->judgement, TOO_LARGE, NULL);
    else
        blame_stop(evaluation, trial->judgement);
    return false;
}

static bool states_truly(StepTrial *trial, const Exact *value) {
    const WrittenStep *step = trial->step;
    for (const Stated *stated = step->stated; stated < step->stated + 2 && stated->text.bytes;
         stated++) {
        if (stated->has_value && fraction_equals(stated->value.narrow, value->narrow))
            continue;
        if (is_nearest(trial, FALSE_VALUE))
            BLAME(trial->judgement, FALSE_VALUE, text_excerpt(step->text).text,
                  exact_text(value).text, text_excerpt(stated->text).text);
        return false;
    }
    return true;
}

static bool lists_truly(StepTrial *trial, const Position *position) {
    const WrittenStep *step = trial->step;
    if (!step->left.bytes || position_equals(&step->listed, position))
        return true;
    if (is_nearest(trial, FALSE_LIST))
        BLAME(trial->judgement, FALSE_LIST, position_text(position).text,
              step->left.length ? text_excerpt(step->left).text : "none");
    return false;
}

static void add_standing(Standings *standings, const Standing *standing) {
    for (const Standing *at = standings->all; at < standings->all + standings->count; at++)
        if (fraction_equals(at->made, standing->made) &&
            position_equals(&at->position, &standing->position))
            return;
    if (standings->count < MAX_STANDINGS)
        standings->all[standings->count++] = *standing;
}

static void judge_reading(Reader *reader, const Reading *reading) {
    Evaluation evaluation;
    /* Where `8 / 3 = 8/3` can be a division, it is not a number that is merely said again. */
    if ((reading->count == 1 && reader->any_sound) || !work_out(reader, reading, &evaluation) ||
        !states_truly(reader->trial, &evaluation.value))
        return;
    Standing standing = {.made = evaluation.value.narrow};
    position_replace(reader->position, reading->used, standing.made, &standing.position);
    if (lists_truly(reader->trial, &standing.position)) {
        reader->any_sound = true;
        add_standing(reader->trial->reached, &standing);
    }
}

static void read_on(Reader *reader, Reading reading);

/* Goes on with `value` as the next number. `then` is a mark to put after it, or -1. */
static void take(Reader *reader, Reading reading, Fraction value, bool negated, int then) {
    for (int in_hand = negated; in_hand >= 0; in_hand--) {
        Fraction held = {in_hand ? -value.numerator : value.numerator, value.denominator};
        int at = position_find(reader->position, ~reading.used, held);
        if (at < 0)
            continue;
        Reading next = reading;
        next.used |= 1U << at;
        next.taken[next.count++] = (uint8_t)at;
        next.postfix.marks[next.postfix.count++] = MARK_NUMBER;
        if (negated && !in_hand)
            next.postfix.marks[next.postfix.count++] = MARK_NEGATE;
        if (then >= 0)
            next.postfix.marks[next.postfix.count++] = (uint8_t)then;
        read_on(reader, next);
    }
}

/* In `8 / 1/3` the parser has put an operator between the parts of the fraction. */
static void take_fraction(Reader *reader, Reading reading, Exact value, bool negated) {
    const Postfix *postfix = &reader->expression->postfix;
    const Token *below = &reader->expression->numbers[reading.number];
    Text text = reader->trial->judgement->answer;
    bool split =
        has_mark(postfix, reading.mark, OP_MULTIPLY) || has_mark(postfix, reading.mark, OP_DIVIDE);
    int then = split ? postfix->marks[reading.mark++] : -1;
    Exact divisor;
    if (!has_mark(postfix, reading.mark, MARK_NUMBER) ||
        !has_mark(postfix, reading.mark + 1, OP_DIVIDE) ||
        (split && !text_is(text_trim(text_slice(text, below[-1].end, below->start)), "/")) ||
        !token_exact(text, below, &divisor) || exact_is_zero(&divisor) ||
        !exact_apply(&value, OP_DIVIDE, &divisor) || exact_is_whole(&value) ||
        !exact_is_narrow(&value))
        return;
    bool negated_after = !split && has_mark(postfix, reading.mark + 2, MARK_NEGATE);
    reading.mark += 2 + (size_t)negated_after;
    reading.number++;
    take(reader, reading, value.narrow, negated != negated_after, then);
}

static void read_on(Reader *reader, Reading reading) {
    const Postfix *postfix = &reader->expression->postfix;
    while (reading.mark < postfix->count && postfix->marks[reading.mark] != MARK_NUMBER)
        reading.postfix.marks[reading.postfix.count++] = postfix->marks[reading.mark++];
    if (reading.mark == postfix->count) {
        judge_reading(reader, &reading);
        return;
    }
    reader->furthest = reading.number > reader->furthest ? reading.number : reader->furthest;
    Exact value;
    if (++reader->tries > MOST_TRIES ||
        !token_exact(reader->trial->judgement->answer,
                     &reader->expression->numbers[reading.number++], &value))
        return;
    bool negated = has_mark(postfix, ++reading.mark, MARK_NEGATE);
    reading.mark += negated;
    if (exact_is_narrow(&value))
        take(reader, reading, value.narrow, negated, -1);
    take_fraction(reader, reading, value, negated);
}

void try_readings(StepTrial *trial, const Position *position) {
    const Expression *expression = &trial->step->expression;
    Reader reader = {trial, position, expression, .any_sound = false};
    if (expression->number_count <= MAX_NUMBERS)
        read_on(&reader, (Reading){0});
    if (reader.any_sound || !is_nearest(trial, LACKS_NUMBER))
        return;
    if (expression->number_count > MAX_NUMBERS) {
        BLAME(trial->judgement, TOO_MANY_NUMBERS, DIGITS(expression->number_count),
              DIGITS(position->count));
        return;
    }
    const Token *lacking = &expression->numbers[reader.furthest];
    bool is_held = position_find(position, ~0U, fraction_of(lacking->value)) >= 0 &&
                   lacking->value != ODD_NUMBER;
    judgement_blame(trial->judgement, is_held ? CAUSE_USED_TWICE : CAUSE_NOT_IN_HAND,
                    WORDS(text_excerpt(token_text(trial->judgement->answer, lacking)).text,
                          position_text(position).text));
}
