/* Reads on from a first term: any relations and values, and whatever clings to either end. */
#include "check/steps/grammar.h"

enum { MOST_ENDS = 6 };

/* A step with its value, a comparison, or the numbering before either. */
static bool starts_equation(Reader *reader, const Token *first) {
    Run run = run_at(first);
    reader->effort -= (run.end - first) / 4;
    bool is_linked =
        (run.is_arithmetic || first[-1].roles & ROLE_OPERATOR) && link_at(run.end).roles;
    return (run.end > first && (run.end->kind == TOKEN_RELATION || is_linked)) ||
           numbering_end(reader, first);
}

/* At a token that could go on with a value, but could also start whatever follows it. */
static bool could_end_value(Reader *reader, const Token *token) {
    if (token->kind == TOKEN_COMMA || token->kind == TOKEN_POINT ||
        token->roles & (ROLE_OPERATOR | ROLE_AND))
        return token_is_wide_comma(token) || starts_equation(reader, token + 1);
    if (token->kind == TOKEN_OPERATOR)
        return token->spaced && !token[1].spaced && starts_arithmetic(reader, token + 1);
    if (token->kind == TOKEN_OPEN)
        return token->sign != '{' && (token->spaced || numbering_end(reader, token));
    return token->sign == '!' || (token->spaced && starts_equation(reader, token));
}

/*
 * In `4+8=12 (6-4)*12` and `3*4=12,100-12=88` the value could go further than is meant. It ends
 * where it is true and something else can start. A false one ends at the first such space.
 */
static bool read_value(Reader *reader, const Token *first, Term *value) {
    const Amount *expected = &reader->statement.term.amount;
    if (!term_read(reader, first, TERM_VALUE, NULL, value))
        return false;
    bool is_true = amounts_agree(expected, &value->amount, true);
    const Token *end = value->end, *limit = NULL;
    size_t depth = 0, tries = 0;
    for (const Token *next = first + 1; next < end && tries < MOST_ENDS; next++) {
        depth += token_depth(next - 1);
        if (depth > 0 || !token_ends_operand(next - 1) || !could_end_value(reader, next))
            continue;
        tries++;
        term_read(reader, first, TERM_VALUE, next, value);
        if (amounts_agree(expected, &value->amount, true))
            return true;
        limit = !limit && !is_true && (next->spaced || token_is_wide_comma(next)) ? next : limit;
    }
    return !tries || term_read(reader, first, TERM_VALUE, limit, value);
}

/* False if no value follows the sign, which is then noted if amiss. */
static bool read_after_sign(Reader *reader, const Token *sign, Term *value) {
    Statement *statement = &reader->statement;
    const Token *next = sign + 1, *first = next + (next->sign == '\n');
    bool is_new_step =
        first != next && (!token_starts_operand(first) || numbering_end(reader, first));
    bool has_value = !is_new_step && read_value(reader, first, value);
    if (!has_value && !statement->stated_count && term_is_number(&statement->term))
        return false;
    /* The last value may be left out, and "= 20 < my aim" is only vague. */
    if (!has_value && (token_is_equals(sign) ? next->kind != TOKEN_END : !statement->stated_count))
        statement_spoil(statement, CAUSE_NEEDS_VALUE, first != next ? sign : next);
    statement->form = FORM_EQUATION;
    return has_value;
}

/* After words, a value is the step's unless it starts something else or is a distance. */
static bool read_after_link(Reader *reader, const Token *first, Link link, Term *value) {
    const Statement *statement = &reader->statement;
    bool may_leave =
        statement->term.expression.operators == 1U << OP_SUBTRACT && !statement->stated_count;
    if (!link.value || term_is_number(&statement->term) || (link.roles & ROLE_LEFT && !may_leave) ||
        (link.value[-1].kind != TOKEN_WORD && numbering_end(reader, link.value)) ||
        !read_value(reader, link.value, value) || term_is_faulty(value) || !term_is_value(value))
        return false;
    const Token *after = value->end;
    /* As in `= 24 -> 25`, and where only a line end leads to the first value. */
    if (statement->stated_count > 0 || !link.roles)
        return link.value == first + 1 && term_is_number(value) && token_ends_sentence(after) &&
               (link.roles || !statement->stated_count);
    return after->kind != TOKEN_RELATION && !(after->roles & ROLE_GAP) &&
           (term_is_number(value) || !(after->roles & ROLE_LINK));
}

static const Token *read_values(Reader *reader) {
    Statement *statement = &reader->statement;
    Term *term = &statement->term;
    const Token *end = term->end;
    for (Term value; !term->expression.fault; end = value.end) {
        const Token *sign = skip_aside(reader, end);
        bool is_sign = sign->kind == TOKEN_RELATION;
        Link link = is_sign ? (Link){.relation = (Relation)sign->value} : link_at(sign);
        if (is_sign ? !read_after_sign(reader, sign, &value)
                    : !read_after_link(reader, sign, link, &value))
            return is_sign && statement->form == FORM_EQUATION ? sign + 1 : end;
        statement->form = statement->form < FORM_WORDED ? FORM_WORDED : statement->form;
        /* In `24 = 6*4` the arithmetic comes second. */
        bool is_swapped = !statement->stated_count && link.relation <= IS_NEAR &&
                          term_is_number(term) && !term_is_number(&value);
        const Term *said = is_swapped ? term : &value;
        statement->stated[statement->stated_count++] =
            (Stated){link.relation, sign, term_text(reader, said), said->amount};
        if (is_swapped || term_is_faulty(&value))
            *term = value;
        if (statement->stated_count == MAX_STATED)
            statement_spoil(statement, CAUSE_TOO_LONG, sign);
    }
    return end;
}

/* Nothing that clings to a step is passed over. */
static void check_ends(Reader *reader, const Token *first, const Token *next) {
    Statement *statement = &reader->statement;
    bool is_tight_comma = next->sign == ',' && !next->spaced && !next[1].spaced &&
                          (!token_is_wide_comma(next) || token_ends_sentence(next + 2));
    const Token *number = next + is_tight_comma;
    if (first->kind == TOKEN_NUMBER && !first->spaced && could_change_number(first - 1))
        statement_spoil(statement, CAUSE_CLINGS, first - 1);
    else if (changes_value(next))
        statement_spoil(statement, CAUSE_CLINGS, next);
    else if (next->kind == TOKEN_CLOSE && next[1].kind == TOKEN_OPERATOR &&
             !statement->stated_count)
        statement_spoil(statement, CAUSE_NEVER_OPENED, next);
    else if (next->kind == TOKEN_CLOSE && next[1].kind == TOKEN_OPERATOR &&
             !starts_arithmetic(reader, next + 2))
        statement_spoil(statement, CAUSE_CLINGS, next + 1);
    else if (number->kind == TOKEN_NUMBER && !starts_arithmetic(reader, number) &&
             !starts_equation(reader, number))
        statement_spoil(statement, CAUSE_MORE_DIGITS, number);
}

/* `7/9 < 24` compares a fraction, but `8/3 = 8/3` may divide. "2*3+4 = 24? No." is turned down. */
static bool is_comparison(const Term *term, const Stated *first, const Token *after) {
    bool differs = first->relation >= IS_UNEQUAL && first->relation <= IS_MORE &&
                   !amount_is(&first->amount, term->amount.value);
    return term_is_number(term) || (after->sign == '?' && after[1].roles & ROLE_DENIAL) ||
           (differs && term_is_value(term) && term->amount.value.denominator > 1);
}

const Token *equation_read(Reader *reader) {
    Statement *statement = &reader->statement;
    const Term *term = &statement->term;
    const Token *first = term->first;
    bool is_broken = term->expression.fault && term->end->kind == TOKEN_RELATION;
    statement->form = is_broken ? FORM_EQUATION : FORM_MENTION;
    statement->stated_count = 0;
    reader->step_number++; /* any numbering from here on is that of the step after */
    const Token *end = read_values(reader);
    if (statement->form == FORM_MENTION && term_is_number(term) &&
        term->expression.fault != CAUSE_TOO_DEEP) {
        statement->form = FORM_NONE;
    } else if (!term_is_faulty(term) && statement->stated_count &&
               is_comparison(term, statement->stated, end)) {
        statement->form = FORM_COMPARISON;
        statement->doubt = end->sign == '?' ? token_text(reader->text, end) : statement->doubt;
    } else if (!term_is_faulty(term)) {
        check_ends(reader, first, end);
    }
    reader->step_number--;
    return end;
}
