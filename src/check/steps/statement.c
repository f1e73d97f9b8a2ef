#include "check/steps/statement.h"

#include "check/expr/evaluate.h"
#include "check/steps/link.h"
#include "check/steps/numbering.h"
#include "check/steps/sentence.h"

typedef struct {
    Reader *reader;
    bool rounded;
    Statement *statement;
    bool follows_number; /* in this clause */
    bool in_own_clause;  /* of the equation */
    bool says_more;      /* the sentence has had a number, or a word that may be about another */
} Reading;

enum {
    ABOUT_OTHERS = ROLE_HOLDING | ROLE_USING | ROLE_LEFT | ROLE_GAP | ROLE_BACK | ROLE_VERB |
                   ROLE_OPERATOR | ROLE_CHECK | ROLE_DENIAL
};

static bool has_equation(const Reading *reading) {
    return reading->statement->equation.form != FORM_NONE;
}

static bool is_begun(const Reading *reading) {
    const Statement *statement = reading->statement;
    return has_equation(reading) || statement->list.kind != LIST_NONE || statement->stray.bytes ||
           statement->other_answer.bytes;
}

static bool lacks_value(const Reading *reading) {
    return has_equation(reading) && reading->statement->equation.stated_count == 0;
}

/* `×3=318` goes on from the last value. So does `-50=268`, but `- 6-4=2` has a bullet. */
static bool goes_on(const Reading *reading, const Token *leader, Term *term) {
    Reader *reader = reading->reader;
    if (!(reader->has_last || has_equation(reading)) || reading->follows_number ||
        !term_read(reader, leader, TERM_GOING_ON, NULL, term))
        return false;
    const Token *after = term->end, *value = after->kind == TOKEN_RELATION ? after + 1
                                             : link_at(after).roles        ? link_at(after).value
                                                                           : NULL;
    int32_t code = text_glyph(reader->text, leader->start).code;
    bool is_single = term->expression.number_count == 2;
    if (!leader->roles && (token_is_sign(leader) || code == '*' || code == U'•' || code == U'·'))
        return is_single && value &&
               (after[-1].value != reader->question->target || !starts_arithmetic(reader, value));
    if (!is_single)
        return leader->value >= OP_MULTIPLY && !leader->roles;
    return value || token_ends_sentence(after) || after->kind == TOKEN_COMMA;
}

static bool is_bullet(const Reading *reading, const Token *leader) {
    if (leader->roles || token_is_sign(leader))
        return leader->roles || leader[1].spaced;
    return !reading->follows_number &&
           (!reading->reader->lead.last_word || leader->spaced != leader[1].spaced);
}

static bool read_first_term(const Reading *reading, const Token *first, Term *term) {
    if (first->kind == TOKEN_OPERATOR && goes_on(reading, first, term))
        return true;
    return (first->kind == TOKEN_OPERATOR ? !is_bullet(reading, first)
                                          : token_starts_operand(first)) &&
           term_read(reading->reader, first, TERM_FIRST, NULL, term);
}

/* `2:6-4=2` and `(2)(6-4)=2` are numbered only since the rest is true without the 2. */
static const Token *after_numbering(Reading *reading, const Token *first) {
    Reader *reader = reading->reader;
    const Token *end = numbering_end(reader, first);
    bool could_be_operand =
        end && !first->roles && !end->spaced &&
        (end[-1].kind == TOKEN_OPERATOR || (first->kind == TOKEN_OPEN && end->kind == TOKEN_OPEN));
    Equation *rest = &reading->statement->equation;
    if (!could_be_operand || has_equation(reading))
        return end;
    bool is_true = term_read(reader, end, TERM_FIRST, NULL, &rest->term) &&
                   equation_read(reader, rest) && equation_seems_true(rest);
    rest->form = FORM_NONE;
    return is_true ? end : NULL;
}

/* The values of the parts of a step have come up too. */
static void note_values(Reader *reader, const Equation *equation) {
    const Term *term = &equation->term;
    Fraction numbers[MAX_NUMBERS];
    Step steps[MAX_NUMBERS] = {0};
    size_t count = term->amount.has_value ? term->expression.number_count : 0;
    for (size_t i = 0; i < count; i++) {
        numbers[i] = term_number(reader, term, i).value;
        come_up_add(&reader->come_up, numbers[i]);
    }
    if (count > 2)
        evaluate(&term->expression.postfix, numbers, HAND24_CLASSIC, &(Evaluation){0}, steps);
    for (size_t i = 0; i + 2 < count && steps[i].value.denominator; i++)
        come_up_add(&reader->come_up, steps[i].value);
    come_up_add(&reader->come_up, term->amount.value);
    for (size_t i = 0; i < equation->stated_count; i++)
        come_up_add(&reader->come_up, equation->stated[i].amount.value);
}

static Text first_unknown(const Reader *reader, const Equation *equation) {
    const Term *term = &equation->term;
    bool is_known =
        equation->stated_count > 0 ? equation_seems_true(equation)
        : term_is_value(term)
            ? has_come_up(&reader->come_up, &term->amount)
            : amount_stands_for(&term->amount, fraction_of(reader->question->target), false);
    for (size_t i = 0; !is_known && i < term->expression.number_count && i < MAX_NUMBERS; i++)
        if (!has_come_up(&reader->come_up, (Amount[]){term_number(reader, term, i)}))
            return token_text(reader->text, &term->expression.numbers[i]);
    for (size_t i = 0; !is_known && i < equation->stated_count; i++)
        if (!has_come_up(&reader->come_up, &equation->stated[i].amount))
            return equation->stated[i].text;
    return (Text){0};
}

/* Its first term has been read. */
static void read_equation(Reading *reading, bool is_sentence) {
    Reader *reader = reading->reader;
    Statement *statement = reading->statement;
    Equation *equation = &statement->equation;
    const Token *first = reader->at;
    reader->at = equation_read(reader, equation);
    statement->text = tokens_text(reader->text, first, reader->at);
    statement->end = reader->at;
    statement->is_announced = lead_announces(&reader->lead, first);
    statement->unknown = first_unknown(reader, equation);
    reading->follows_number = equation->stated_count == 0;
    if (equation->form == FORM_NONE) {
        statement->stray = statement->unknown;
        return;
    }
    /* A sentence often only announces the step that follows it, and so is not counted. */
    if (is_sentence && equation->form == FORM_WORDED)
        equation->form = FORM_MENTION;
    if (first->kind == TOKEN_NUMBER && !first->spaced && could_change_number(first - 1) &&
        equation->form > FORM_COMPARISON)
        equation_spoil(equation, CAUSE_CLINGS, first - 1);
    note_values(reader, equation);
    if (equation->form > FORM_COMPARISON) {
        reader->latest = equation->term.amount;
        reader->step_number++;
    }
    reading->reader->lead = (Lead){.follows_step = equation->form > FORM_COMPARISON};
    reading->in_own_clause = reading->says_more = true;
}

/* "52 away", "4 cards" and "remainder 0" may be true, though those numbers have not come up. */
static bool is_true_remark(const Reading *reading, const Amount *number, const Token *after) {
    const Reader *reader = reading->reader;
    Fraction gap;
    if (after->roles & ROLE_HOLDING || (after->kind == TOKEN_WORD && after[1].roles & ROLE_HOLDING))
        return number->value.denominator == 1 &&
               (size_t)number->value.numerator <= reader->question->cards.count;
    if (amounts_agree(number, &reader->latest, true) ||
        (reading->reader->lead.roles & ROLE_REMAINDER &&
         amount_stands_for(number, fraction_of(0), false)))
        return true;
    if (!((after->roles | reading->reader->lead.roles) & ROLE_GAP) || !reader->latest.has_value ||
        !fraction_try_apply(fraction_of(reader->question->target), OP_SUBTRACT,
                            reader->latest.value, &gap))
        return false;
    return amount_stands_for(number, gap, true) ||
           amount_stands_for(number, (Fraction){-gap.numerator, gap.denominator}, true);
}

/* "The answer is 12", or "So it is 12." as a sentence of its own. */
static bool is_other_answer(const Reading *reading, const Token *after) {
    const Reader *reader = reading->reader;
    const NumberList *list = &reading->statement->list;
    bool is_answer = lead_announces(&reader->lead, reader->at)
                         ? !(after->roles & (ROLE_LINK | ROLE_HOLDING | ROLE_GAP | ROLE_BETWEEN))
                         : !reading->says_more && (token_ends_sentence(after) ||
                                                   (after->kind == TOKEN_MARK && !after->roles));
    return is_answer && list->count == 1 &&
           amount_stands_for(list->items, fraction_of(reader->question->target),
                             reading->rounded) == ((reader->lead.roles & ROLE_DENIAL) != 0);
}

static void pass_numbers(Reading *reading, const Token *after) {
    Statement *statement = reading->statement;
    const NumberList *list = &statement->list;
    if (is_other_answer(reading, after))
        statement->other_answer = list->text;
    if (list->unknown.bytes && !statement->stray.bytes &&
        !(list->count == 1 && is_true_remark(reading, list->items, after)))
        statement->stray = list->unknown;
    if (lacks_value(reading) && list->count == 1 && !statement->doubt.bytes &&
        !(after->roles & (ROLE_GAP | ROLE_HOLDING)) &&
        !amounts_agree(list->items, &statement->equation.term.amount, reading->rounded))
        statement->doubt = list->text;
    Lead *lead = &reading->reader->lead;
    *lead = (Lead){.follows_step = lead->follows_step, .last_word = after - 1};
    reading->follows_number = reading->says_more = true;
    reading->reader->at = after;
}

static void pass_prose(Reading *reading, const Token *token) {
    reading->in_own_clause &= token->kind != TOKEN_COMMA;
    if (reading->in_own_clause && token->roles & ROLE_DENIAL && lacks_value(reading))
        reading->statement->doubt = token_text(reading->reader->text, token);
    if (token->kind == TOKEN_COMMA || token->kind == TOKEN_COLON || token->roles & ROLE_GOING_ON)
        reading->follows_number = false;
    reading->says_more |= token->kind == TOKEN_WORD &&
                          (!(token->roles || token->senses) || token->roles & ABOUT_OTHERS);
    lead_add(&reading->reader->lead, token);
    if (token->kind == TOKEN_STOP)
        *reading = (Reading){reading->reader, reading->rounded, .statement = reading->statement};
    reading->reader->at++;
}

/* As in `6*4 cards = 25` or `6*4 = 24 (=25)`: it is about the numbers before it, but how? */
static bool is_loose_relation(const Reading *reading, const Token *token) {
    return token->kind == TOKEN_RELATION && token->value <= IS_UNEQUAL &&
           token_starts_operand(token + 1 + token_is_sign(token + 1)) &&
           (reading->follows_number ||
            (reading->reader->lead.follows_step && !reading->reader->lead.last_word));
}

/* Takes what comes next. False if that belongs to the next statement, or has ended this one. */
static bool read_on(Reading *reading) {
    Reader *reader = reading->reader;
    Statement *statement = reading->statement;
    const Token *token = reader->at, *end;
    bool must_wait = is_begun(reading);
    Term scratch, *term = must_wait ? &scratch : &statement->equation.term;
    if (token->kind == TOKEN_END ||
        (must_wait && (token->kind == TOKEN_STOP || token->roles & ROLE_BACK)))
        return false;
    bool may_list = reader->lead.last && reader->lead.roles & (ROLE_LEFT | ROLE_HOLDING) &&
                    token[-1].kind != TOKEN_STOP &&
                    (lead_names_list(&reader->lead) || reader->lead.follows_step) &&
                    token->kind != TOKEN_WORD && token->kind != TOKEN_MARK;
    if (!may_list && (end = after_numbering(reading, token))) {
        if (must_wait)
            return false;
        const Token *number = token + (token->kind != TOKEN_NUMBER && end > token + 1);
        reader->numbered = number->kind == TOKEN_NUMBER ? (size_t)number->value : 0;
        reader->numbering_mark = token->kind == TOKEN_NUMBER ? token[1].sign : '\0';
        reader->at = end;
        reader->lead = reader->lead.roles & ROLE_ANSWER ? reader->lead : (Lead){0};
        *reading = (Reading){reader, reading->rounded, .statement = statement};
    } else if (sentence_read(reader, token, term)) {
        if (must_wait)
            return false;
        read_equation(reading, true);
    } else if ((end = list_read(reader, token, reading->rounded, &statement->list))) {
        if (statement->list.kind != LIST_NONE) {
            size_t start = has_equation(reading)
                               ? (size_t)(statement->text.bytes - reader->text.bytes)
                               : token->start;
            statement->text = text_slice(reader->text, start, end[-1].end);
            reader->lead = (Lead){0};
            reader->at = end;
            return false;
        }
        pass_numbers(reading, end);
    } else if (read_first_term(reading, token, term)) {
        if (must_wait)
            return false;
        read_equation(reading, false);
    } else if (is_loose_relation(reading, token)) {
        statement->equation.form = FORM_EQUATION;
        equation_spoil(&statement->equation, CAUSE_LOOSE_RELATION, token);
        statement->equation.term.expression.number_count = statement->equation.stated_count = 0;
        statement->is_announced = statement->equation.term.goes_on = false;
        statement->end = token;
        reader->at++;
        return false;
    } else {
        pass_prose(reading, token);
    }
    return true;
}

static bool read_statement(Reader *reader, bool rounded, bool has_term, Statement *statement) {
    Reading reading = {reader, rounded, .statement = statement};
    statement->equation.form = FORM_NONE;
    statement->list.kind = LIST_NONE;
    statement->text = statement->stray = statement->unknown = statement->doubt =
        statement->other_answer = (Text){0};
    reader->lead.follows_step = false;
    if (has_term)
        read_equation(&reading, false);
    while (--reader->effort > 0 && read_on(&reading))
        continue;
    return reader->effort > 0 && is_begun(&reading);
}

bool statement_read(Reader *reader, bool rounded, Statement *statement) {
    return read_statement(reader, rounded, false, statement);
}

void statement_read_rest(Reader *reader, bool rounded, Statement *statement) {
    read_statement(reader, rounded, true, statement);
}

bool looks_like_working(const Tokens *tokens) {
    size_t steps = 0;
    bool has_equals = false;
    for (Run run = next_arithmetic(tokens->first); run.is_arithmetic;
         run = next_arithmetic(run.end)) {
        steps += run.first[-1].kind != TOKEN_RELATION;
        has_equals |= run.end->kind == TOKEN_RELATION;
    }
    return steps > 1 && has_equals;
}
