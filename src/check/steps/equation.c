#include "check/steps/equation.h"

#include "check/steps/link.h"
#include "check/steps/numbering.h"

enum { LONGEST_DOUBT = 12, LONGEST_REST = 3, MOST_ENDS = 6 };

void equation_spoil(Equation *equation, Cause cause, const Token *place) {
    equation->term.expression.fault = cause;
    equation->term.expression.fault_at = *place;
}

static bool states_value(const Token *after) {
    return after->kind == TOKEN_RELATION || link_at(after).roles;
}

/* A step with its value, or a comparison, or the numbering before either. */
static bool starts_equation(Reader *reader, const Token *first) {
    Run run = reader_run(reader, first);
    return (run.end > first &&
            (run.is_arithmetic ? states_value(run.end) : run.end->kind == TOKEN_RELATION)) ||
           numbering_end(reader, first);
}

/* At a token that could go on with a value, but could also start whatever follows it. */
static bool could_end_value(Reader *reader, const Token *token) {
    if (token->kind == TOKEN_COMMA || token->kind == TOKEN_POINT)
        return token_is_wide_comma(token) || starts_equation(reader, token + 1);
    if (token->kind == TOKEN_OPERATOR && token->roles) /* "is 12 times 2 is 24" */
        return starts_equation(reader, token + 1) ||
               states_value(reader_run(reader, token + 1).end);
    if (token->kind == TOKEN_OPERATOR)
        return token->spaced && !token[1].spaced && starts_arithmetic(reader, token + 1);
    if (token->kind == TOKEN_OPEN)
        return token->sign != '{' && (token->spaced || numbering_end(reader, token));
    return token->sign == '!' || (token->spaced && starts_equation(reader, token));
}

/*
 * In `4+8=12 (6-4)*12` and `3*4=12,100-12=88` the value could be longer than is meant. It ends
 * where it is true and something else can start. A false one ends at the first space where that is
 * so.
 */
static bool read_value(Reader *reader, const Token *first, const Amount *expected, Term *value) {
    if (!term_read(reader, first, TERM_VALUE, NULL, value))
        return false;
    bool is_true = amounts_agree(expected, &value->amount, true);
    const Token *end = value->end, *limit = NULL;
    size_t depth = 0, tries = 0;
    for (const Token *token = first; token + 1 < end && tries < MOST_ENDS; token++) {
        depth += (size_t)(token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
        if (depth > 0 || !token_ends_operand(token) || !could_end_value(reader, token + 1))
            continue;
        tries++;
        if (term_read(reader, first, TERM_VALUE, token + 1, value) &&
            amounts_agree(expected, &value->amount, true))
            return true;
        if (!limit && !is_true && (token[1].spaced || token_is_wide_comma(token + 1)))
            limit = token + 1;
    }
    return !tries || term_read(reader, first, TERM_VALUE, limit, value);
}

/* False if no value follows the sign, which is then noted if amiss. */
static bool read_after_sign(Reader *reader, const Token *sign, Equation *equation, Term *value) {
    const Token *next = sign + 1, *first = next + (next->sign == '\n');
    if ((first == next || (token_starts_operand(first) && !numbering_end(reader, first))) &&
        read_value(reader, first, &equation->term.amount, value))
        return true;
    bool is_first = equation->stated_count == 0, is_equals = token_is_equals(sign);
    if (is_first && term_is_number(&equation->term))
        return false;
    /* The last value may be left out, and "= 20 < my aim" is only vague. */
    if (is_equals ? next->kind != TOKEN_END : is_first)
        equation_spoil(equation, CAUSE_NEEDS_VALUE, next->sign == '\n' ? sign : next);
    equation->form = FORM_EQUATION;
    return false;
}

/* After words, a value is the step's unless it starts something else or is a distance. */
static bool read_after_link(Reader *reader, const Token *first, Link link, const Equation *equation,
                            Term *value) {
    const Term *term = &equation->term;
    /* Only taking away "leaves" its value. */
    if (!link.value || term_is_number(term) ||
        (link.value[-1].kind != TOKEN_WORD && numbering_end(reader, link.value)) ||
        (link.roles & ROLE_LEFT &&
         (term->expression.operators != 1U << OP_SUBTRACT || equation->stated_count > 0)) ||
        !read_value(reader, link.value, &term->amount, value) || term_is_faulty(value))
        return false;
    const Token *after = value->end;
    /* As in `24 -> 25`, and where only a line end leads to the value. */
    if (equation->stated_count > 0 || !link.roles)
        return link.value == first + 1 && term_is_number(value) && token_ends_sentence(after) &&
               (link.roles || !equation->stated_count);
    return after->kind != TOKEN_RELATION && !(after->roles & ROLE_GAP) &&
           (term_is_number(value) || (term_is_value(value) && !(after->roles & ROLE_LINK)));
}

static void add_stated(const Reader *reader, Stated stated, const Term *value, Equation *equation) {
    /* In `24 = 6*4` the arithmetic comes second. */
    bool is_swapped = equation->stated_count == 0 && stated.relation <= IS_NEAR &&
                      term_is_number(&equation->term) && !term_is_number(value);
    stated.text = term_text(reader, is_swapped ? &equation->term : value);
    stated.amount = is_swapped ? equation->term.amount : value->amount;
    equation->stated[equation->stated_count++] = stated;
    if (is_swapped)
        equation->term = *value;
    if (equation->stated_count == MAX_STATED)
        equation_spoil(equation, CAUSE_TOO_LONG, stated.sign);
}

static const Token *read_values(Reader *reader, Equation *equation) {
    const Token *end = equation->term.end;
    for (Term value; !equation->term.expression.fault; end = value.end) {
        const Token *sign = skip_aside(reader, end);
        Link link = {NULL, (Relation)sign->value, 0};
        if (sign->kind == TOKEN_RELATION) {
            if (!read_after_sign(reader, sign, equation, &value))
                return equation->form == FORM_EQUATION ? sign + 1 : end;
            equation->form = FORM_EQUATION;
        } else if (!read_after_link(reader, sign, link = link_at(sign), equation, &value)) {
            break;
        } else if (equation->form < FORM_WORDED) {
            equation->form = FORM_WORDED;
        }
        if (term_is_faulty(&value)) {
            equation->term = value;
            return value.end;
        }
        add_stated(reader, (Stated){link.relation, .sign = sign}, &value, equation);
    }
    return end;
}

bool could_change_number(const Token *token) {
    return token->kind == TOKEN_ODD ||
           (token->kind == TOKEN_WORD && is_letter(token->sign) &&
            !(token->roles & (ROLE_GOING_ON | ROLE_LEFT | ROLE_HOLDING | ROLE_LABEL | ROLE_LINK)));
}

/* The word in "4 r 1", "4 with 1 left over", `4……1` or "4 and a half"; else NULL. */
static const Token *rest_of_value(Reader *reader, const Token *after, bool divides) {
    const Token *word = after;
    while (
        word < after + LONGEST_REST &&
        (word->kind == TOKEN_COMMA || word->kind == TOKEN_OPEN ||
         (word->kind == TOKEN_WORD && word->roles & (ROLE_BETWEEN | ROLE_IT | ROLE_NUMBER_WORD))))
        word++;
    bool has_and = (after + (after->kind == TOKEN_COMMA))->roles & ROLE_AND;
    if (divides && word->kind == TOKEN_NUMBER && word->value != 0 && word[1].kind == TOKEN_WORD &&
        word[1].roles & ROLE_REMAINDER)
        return word;
    if (word->roles & ROLE_PART || word->kind == TOKEN_NUMBER || word->kind == TOKEN_FRAC) {
        bool is_fraction = proper_fraction_at(reader->text, word->start, &(Fraction){0}) &&
                           !starts_equation(reader, word);
        return has_and && (word->roles & ROLE_PART || is_fraction) ? word : NULL;
    }
    if (!(word->roles & ROLE_REMAINDER) || word->roles & ROLE_LEFT)
        return NULL;
    const Token *number = word + 1;
    while (number < word + LONGEST_REST &&
           (number->kind == TOKEN_COLON || token_is_equals(number) ||
            (number->kind == TOKEN_WORD && !(number->roles & ROLE_NUMBER_WORD) &&
             word->kind == TOKEN_WORD)))
        number++;
    bool is_rest =
        number->kind == TOKEN_NUMBER && number->value != 0 && !starts_equation(reader, number);
    return is_rest && !(number[1].kind == TOKEN_COMMA && number[2].kind == TOKEN_NUMBER &&
                        !starts_equation(reader, number + 2))
               ? word
               : NULL;
}

/* Nothing that clings to the end of a step is passed over. */
static void check_ending(Reader *reader, const Token *next, Equation *equation) {
    bool is_tight_comma = next->sign == ',' && !next->spaced && !next[1].spaced &&
                          (!token_is_wide_comma(next) || token_ends_sentence(next + 2));
    const Token *number = next + is_tight_comma, *rest;
    if (next->kind == TOKEN_ODD || (!next->spaced && could_change_number(next)) ||
        next->roles & ROLE_SCALE)
        equation_spoil(equation, CAUSE_CLINGS, next);
    else if ((rest = rest_of_value(reader, next,
                                   equation->term.expression.operators == 1U << OP_DIVIDE)))
        equation_spoil(equation, CAUSE_CLINGS, rest);
    else if (next->kind == TOKEN_CLOSE && next[1].kind == TOKEN_OPERATOR &&
             !(equation->stated_count && next[1].spaced && starts_arithmetic(reader, next + 2)))
        equation_spoil(equation, equation->stated_count ? CAUSE_CLINGS : CAUSE_NEVER_OPENED,
                       next + (equation->stated_count > 0));
    else if (number->kind == TOKEN_NUMBER && !starts_arithmetic(reader, number) &&
             !starts_equation(reader, number))
        equation_spoil(equation, CAUSE_MORE_DIGITS, number);
}

static bool is_doubted(const Token *after) {
    const Token *token = after;
    while (token < after + LONGEST_DOUBT && !token_ends_sentence(token) &&
           token->kind >= TOKEN_RELATION && !(token->roles & ROLE_DENIAL))
        token++;
    return token->roles & ROLE_DENIAL || token->sign == '?';
}

/* `7/9 < 24` compares a fraction, but `8/3 = 8/3` may divide. "2*3+4 = 24? No." is turned down. */
static bool is_comparison(const Equation *equation, const Token *after) {
    const Stated *first = equation->stated;
    Fraction value = equation->term.amount.value;
    return term_is_number(&equation->term) ||
           (after->sign == '?' && after[1].roles & ROLE_DENIAL) ||
           (term_is_value(&equation->term) && first->relation >= IS_UNEQUAL &&
            first->relation <= IS_MORE && value.denominator > 1 &&
            !amount_stands_for(&first->amount, value, false));
}

const Token *equation_read(Reader *reader, Equation *equation) {
    const Expression *expression = &equation->term.expression;
    bool is_broken = expression->fault && equation->term.end->kind == TOKEN_RELATION;
    equation->form = is_broken ? FORM_EQUATION : FORM_MENTION;
    equation->stated_count = equation->is_doubted = 0;
    reader->step_number++; /* any numbering from here on is that of the step after */
    const Token *end = read_values(reader, equation);
    if (equation->form == FORM_MENTION && expression->number_count < 2 &&
        !expression_has_unary(expression) && expression->fault != CAUSE_TOO_DEEP)
        equation->form = FORM_NONE;
    if (equation->form != FORM_NONE && !term_is_faulty(&equation->term)) {
        if (equation->stated_count > 0 && is_comparison(equation, end)) {
            equation->form = FORM_COMPARISON;
            equation->is_doubted = is_doubted(end);
        } else {
            check_ending(reader, end, equation);
        }
    }
    reader->step_number--;
    return end;
}

bool equation_seems_true(const Equation *equation) {
    const Amount *written = &equation->term.amount;
    const Stated *first = equation->stated;
    return equation->stated_count > 0 && !term_is_faulty(&equation->term) &&
           (first->relation <= IS_NEAR
                ? amounts_agree(written, &first->amount, true)
                : written->has_value &&
                      relation_holds(written->value, first->relation, &first->amount, true));
}
