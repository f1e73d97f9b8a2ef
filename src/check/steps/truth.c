#include "check/steps/truth.h"

#include "check/expr/evaluate.h"

#include <stdlib.h>

enum { MOST_SHOWN_DECIMALS = 12 };

/* The decimal of so many places that is nearest to `value`. False if it is too large. */
static bool decimal_format(char *out, Fraction value, int places) {
    int64_t scale = 1;
    for (int i = 0; i < places; i++)
        scale *= 10;
    Fraction scaled;
    if (!fraction_try_apply((Fraction){llabs(value.numerator), value.denominator}, OP_MULTIPLY,
                            fraction_of(scale), &scaled) ||
        !fraction_try_apply(scaled, OP_ADD, (Fraction){1, 2}, &scaled))
        return false;
    int64_t digits = scaled.numerator / scaled.denominator;
    out = number_format(stpcpy(out, value.numerator < 0 ? "-" : ""), (uint64_t)(digits / scale));
    char *end = number_format(out, (uint64_t)(scale + digits % scale));
    *out = '.';
    *end = '\0';
    return true;
}

/* How many places its decimal has; 0 for a whole number, and for one that goes on. */
static int exact_places(Fraction value) {
    int64_t scale = 1;
    for (int places = 0; places <= MOST_SHOWN_DECIMALS; places++, scale *= 10)
        if (scale % value.denominator == 0)
            return places;
    return 0;
}

/* A child who writes decimals is answered in decimals. */
static void blame_value(const Reader *reader, Fraction value, const Stated *stated,
                        Judgement *judgement) {
    const Term *term = &reader->statement.term;
    Amount written = term->amount;
    int places = exact_places(value), stated_places = stated->amount.decimals;
    FractionText exact = fraction_text(value), decimal;
    Excerpt said = text_excerpt(stated->text);
    Buffer arithmetic = {0};
    if (term->goes_on)
        BUFFER_ADD(&arithmetic, fraction_text(reader->last).text, " ");
    BUFFER_ADD(&arithmetic, text_excerpt(term_text(reader, term)).text);
    bool goes_on = places == 0 && value.denominator > 1;
    if (places > 0 && (stated_places || written.decimals) &&
        decimal_format(decimal.text, value, places))
        exact = decimal;
    if (amount_stands_for(&stated->amount, value, true))
        BLAME(judgement, ONLY_NEAR, said.text, exact.text);
    else if (written.decimals && !amount_stands_for(&written, value, false) && reader->rounded &&
             reader->statement.form == FORM_EQUATION)
        BLAME(judgement, FALSE_UNROUNDED, arithmetic.text, exact.text, said.text);
    else if (goes_on && (stated_places || term_is_value(term)) && !text_holds(stated->text, '/') &&
             decimal_format(decimal.text, value,
                            stated_places > 2 && stated_places < MOST_SHOWN_DECIMALS ? stated_places
                                                                                     : 2))
        BLAME(judgement, FALSE_DECIMAL, arithmetic.text, decimal.text, said.text);
    else
        BLAME(judgement, FALSE_VALUE, arithmetic.text, exact.text, said.text);
}

/* Each relation is about the step's value, until one such as `<` has brought in another. */
static Cause test_relations(const Reader *reader, Fraction value, size_t *held,
                            Judgement *judgement) {
    const Statement *step = &reader->statement;
    bool is_own_value = true;
    for (*held = 0; *held < step->stated_count; ++*held) {
        const Stated *stated = &step->stated[*held];
        /* `8/3 = 8/3 ≈ 2.67` rounds nothing that it goes on to use. */
        Relation relation = stated->relation == IS_NEAR && *held == 0 && step->form == FORM_EQUATION
                                ? IS_EQUAL
                                : stated->relation;
        if (relation_holds(value, relation, &stated->amount, reader->rounded)) {
            is_own_value &= relation <= IS_NEAR;
            value = relation <= IS_NEAR ? value : stated->amount.value;
            continue;
        }
        if (!judgement)
            return CAUSE_FALSE_VALUE;
        if (is_own_value && relation <= IS_NEAR)
            blame_value(reader, value, stated, judgement);
        else
            BLAME(judgement, FALSE_RELATION, fraction_text(value).text,
                  WORDS("=", "≈", "≠", "<", ">", "≤", "≥")[stated->relation],
                  text_excerpt(stated->text).text);
        /* In a chain, the number of the step does not say which line is wrong. */
        if (step->stated_count > 1 || text_holds(step->text, '\n'))
            judgement->place = stated->text;
        return judgement->cause;
    }
    return CAUSE_NONE;
}

/* `5*4 ≠ 24` is a fair try in a search, but `6*4 ≥ 24` makes nothing. */
static bool needs_equals(const Reader *reader, Fraction value) {
    const Stated *first = reader->statement.stated;
    if (reader->statement.form != FORM_EQUATION || first->relation == IS_EQUAL)
        return false;
    if (first->relation == IS_NEAR)
        return !reader->rounded;
    return !(reader->tokens->flags & HAND24_BACKTRACK) || fraction_equals(value, reader->target) ||
           amount_stands_for(&first->amount, value, false);
}

Cause test_values(const Reader *reader, Fraction value, size_t *held, Judgement *judgement) {
    const Statement *step = &reader->statement;
    Cause cause = test_relations(reader, value, held, judgement);
    if (cause)
        return cause;
    Text place = step->doubt;
    if (step->stated_count > 0 && needs_equals(reader, value)) {
        cause = CAUSE_NEEDS_EQUALS;
        place = token_text(reader->text, step->stated[0].sign);
    } else if (place.bytes && !step->stated_count) {
        cause = CAUSE_DOUBT;
    }
    if (cause && judgement)
        judgement_blame_text(judgement, cause, place);
    return cause;
}

Cause test_as_written(const Reader *reader, Judgement *judgement) {
    const Statement *step = &reader->statement;
    const Amount *written = &step->term.amount;
    size_t held = 0;
    if (!step->stated_count ||
        (written->has_value && !test_relations(reader, written->value, &held, NULL)))
        return CAUSE_NONE;
    const Stated *stated = &step->stated[held];
    if ((stated->relation <= IS_NEAR && amounts_agree(written, &stated->amount, reader->rounded)) ||
        (step->form == FORM_COMPARISON && step->doubt.bytes))
        return CAUSE_NONE;
    if (step->form != FORM_COMPARISON && written->has_value)
        return test_relations(reader, written->value, &held, judgement);
    judgement_blame_text(judgement, written->has_value ? CAUSE_FALSE_COMPARISON : CAUSE_DOUBT,
                         written->has_value ? step->text : stated->text);
    return judgement->cause;
}

/* Pairs each item with a number, exact ones first, and marks the numbers that are over. */
static bool match_items(const NumberList *list, const Position *position, bool rounded,
                        bool *unlisted) {
    bool matched[MAX_NUMBERS] = {0};
    size_t count = 0;
    for (size_t at = 0; at < position->count; at++)
        unlisted[at] = true;
    for (int by_rounding = 0; by_rounding <= rounded; by_rounding++)
        for (size_t item = 0; item < list->count; item++)
            for (size_t at = 0; !matched[item] && at < position->count; at++)
                if (unlisted[at] &&
                    amount_stands_for(&list->items[item], position->values[at], by_rounding)) {
                    unlisted[at] = false;
                    matched[item] = true;
                    count++;
                }
    return count == list->count;
}

static bool lists_truly(const Reader *reader, const Position *position, Fraction value) {
    const NumberList *list = &reader->statement.list;
    bool unlisted[MAX_NUMBERS], is_loose = list->kind != LIST_WHOLE;
    /* A Countdown player's "leaving 52" is how far there is to go. */
    if (is_loose && list->count == 1 && amount_is_distance(list->items, value, reader->target))
        return true;
    if (list->has_false_item || list->count > position->count ||
        !match_items(list, position, reader->rounded, unlisted))
        return false;
    if (list->kind == LIST_PART)
        return true;
    for (size_t at = 0; at < position->count; at++)
        if (unlisted[at] && !fraction_equals(position->values[at], value))
            return false;
    return list->count + is_loose >= position->count;
}

Cause test_list(const Reader *reader, const Position *position, Fraction value,
                Judgement *judgement) {
    const NumberList *list = &reader->statement.list;
    if (list->kind == LIST_NONE || lists_truly(reader, position, value))
        return CAUSE_NONE;
    if (judgement)
        BLAME(judgement, FALSE_LIST, position_text(position).text, text_excerpt(list->text).text);
    return CAUSE_FALSE_LIST;
}

void blame_other_answer(const Reader *reader, Text place, Judgement *judgement) {
    BLAME(judgement, OTHER_ANSWER, DIGITS(reader->target.numerator));
    judgement->place = place;
}

Status test_stated_values(const Tokens *tokens, const Expression *expression, size_t equals_at,
                          Judgement *judgement, Error *error) {
    Reader *reader = malloc(sizeof *reader);
    if (!reader)
        return NO_MEMORY(error);
    reader_begin(reader, tokens);
    reader->rounded = true;
    Statement *statement = &reader->statement;
    Term *term = &statement->term;
    *term = (Term){tokens->first, tokens->first + 1,
                   .amount = amount_of(judgement->exact_value.narrow), *expression};
    while (term->end->start < equals_at)
        term->end++;
    Cause sound = judgement->cause; /* a near miss has one */
    for (bool is_first = true; judgement->cause == sound && statement_read(reader, is_first);
         is_first = false) {
        bool must_be_read = is_first || (statement->stated_count && term->expression.fault);
        if (statement->form && (must_be_read ? check_syntax(&term->expression, true, judgement)
                                             : !term_is_faulty(term)))
            test_as_written(reader, judgement);
        if (statement->form && statement->announced & ROLE_FINAL &&
            !amount_is(&term->amount, reader->target))
            statement->other_answer = statement->text;
        if (!judgement->cause && statement->other_answer.bytes)
            blame_other_answer(reader, statement->other_answer, judgement);
    }
    if (reader->effort <= 0)
        BLAME(judgement, TOO_LONG, NULL);
    Status status = reader->come_up.out_of_memory ? NO_MEMORY(error) : HAND24_OK;
    hash_table_free(&reader->come_up.values);
    free(reader);
    return status;
}
