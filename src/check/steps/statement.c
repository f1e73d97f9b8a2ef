/* Reads one statement, and accounts for the numbers in its prose. */
#include "check/expr/evaluate.h"
#include "check/steps/grammar.h"

/* Plain working takes about 3 for each byte, and a search a few more for each position. */
enum { BASE_EFFORT = 20000000, EFFORT_PER_BYTE = 32 };

void reader_begin(Reader *reader, const Tokens *tokens) {
    memset(reader, 0, offsetof(Reader, statement));
    reader->tokens = tokens;
    reader->text = tokens->text;
    reader->at = tokens->first;
    reader->come_up.question = tokens->question;
    reader->last = reader->target = fraction_of(tokens->question->target);
    reader->latest = NO_AMOUNT;
    reader->rounded = tokens->flags & HAND24_ROUNDED;
    reader->effort = BASE_EFFORT + EFFORT_PER_BYTE * (int64_t)tokens->text.length;
}

static bool is_begun(const Statement *statement) {
    return statement->form || statement->list.kind || statement->stray.bytes ||
           statement->other_answer.bytes;
}

/* `×3=318` goes on from the last value. So does `-50=268`, but `- 6-4=2` has a bullet. */
static bool goes_on(Reader *reader, const Token *leader, Term *term) {
    if (!(reader->has_last || reader->statement.form) || reader->lead.follows_number ||
        !term_read(reader, leader, TERM_GOING_ON, NULL, term))
        return false;
    const Token *after = term->end;
    int32_t code = text_glyph(reader->text, leader->start).code;
    bool has_value = after->kind == TOKEN_RELATION || link_at(after).roles;
    bool is_single = term->expression.number_count == 2;
    if (!leader->roles && (token_is_sign(leader) || code == '*' || code == U'•' || code == U'·'))
        return is_single && has_value &&
               !(after[-1].value == reader->target.numerator &&
                 starts_arithmetic(reader, after + 1));
    return is_single ? has_value || token_ends_sentence(after) || after->kind == TOKEN_COMMA
                     : !leader->roles;
}

static bool read_first_term(Reader *reader, const Token *first, Term *term) {
    if (first->kind == TOKEN_OPERATOR && goes_on(reader, first, term))
        return true;
    /* Any other operator is a sign, a bullet or emphasis, or else its sum was broken off. */
    bool is_broken_off =
        reader->lead.follows_number || (reader->lead.last_word && first->spaced == first[1].spaced);
    bool starts =
        token_is_sign(first) ? !first[1].spaced : first->kind == TOKEN_OPERATOR && is_broken_off;
    return (token_starts_operand(first) || (starts && !first->roles)) &&
           term_read(reader, first, TERM_FIRST, NULL, term);
}

/* `2:6-4=2` and `(2)(6-4)=2` are numbered only since the rest is true without the 2. */
static const Token *after_numbering(Reader *reader, const Token *first) {
    Statement *rest = &reader->statement;
    const Token *end = numbering_end(reader, first);
    if (!end || first->roles || end->spaced || rest->form ||
        (end[-1].kind != TOKEN_OPERATOR && (first->kind != TOKEN_OPEN || end->kind != TOKEN_OPEN)))
        return end;
    bool is_true = term_read(reader, end, TERM_FIRST, NULL, &rest->term) && equation_read(reader) &&
                   rest->stated_count &&
                   amounts_agree(&rest->term.amount, &rest->stated->amount, true);
    rest->form = FORM_NONE;
    rest->stated_count = 0;
    return is_true ? end : NULL;
}

/* Notes the term's first new number. Then all have come up, as have the values of its parts. */
static void note_values(Reader *reader, Statement *statement) {
    const Term *term = &statement->term;
    size_t count = term->expression.number_count > MAX_NUMBERS ? 0 : term->expression.number_count;
    bool is_known = term_is_value(term) ? has_come_up(&reader->come_up, term->amount)
                                        : amount_is(&term->amount, reader->target);
    Fraction numbers[MAX_NUMBERS];
    Step steps[MAX_NUMBERS] = {0};
    for (size_t i = 0; i < count; i++) {
        Amount number = term_number(reader, term, i);
        if (!is_known && !statement->unknown.bytes && !has_come_up(&reader->come_up, number))
            statement->unknown = token_text(reader->text, &term->expression.numbers[i]);
        come_up_add(&reader->come_up, numbers[i] = number.value);
    }
    if (count > 1 && term->amount.has_value)
        evaluate(&term->expression.postfix, numbers, HAND24_CLASSIC, &(Evaluation){0}, steps);
    for (size_t i = 0; i + 1 < count && steps[i].value.denominator; i++)
        come_up_add(&reader->come_up, (reader->last_operation = steps[i]).value);
    for (size_t i = 0; i <= statement->stated_count && term->amount.has_value; i++)
        come_up_add(&reader->come_up, (i ? statement->stated[i - 1].amount : term->amount).value);
}

/* Its first term has been read. */
static void read_equation(Reader *reader, bool is_sentence) {
    Statement *statement = &reader->statement;
    const Token *first = reader->at;
    bool is_aside = reader->lead.roles & ROLE_CHECK;
    statement->announced = is_aside ? 0 : announcement(reader, first);
    reader->at = equation_read(reader);
    statement->text = tokens_text(reader->text, first, reader->at);
    note_values(reader, statement);
    bool is_step = statement->form > FORM_COMPARISON;
    reader->lead = (Lead){
        .follows_step = is_step, .follows_number = !statement->stated_count, .says_more = true};
    if (statement->form) {
        reader->after_arithmetic = reader->at;
        reader->claimed_target.bytes = NULL;
    } else { /* such as `24²` */
        statement->stray = statement->unknown;
        statement->other_answer = statement->announced ? statement->text : (Text){0};
    }
    reader->latest = is_step ? statement->term.amount : reader->latest;
    reader->step_number += is_step;
    bool is_equal = statement->stated_count && statement->stated->relation == IS_EQUAL;
    /* A sentence often only announces the next step, and "I know 3*8=24" may be just a plan. */
    if (is_sentence && statement->form == FORM_WORDED)
        statement->form = FORM_MENTION;
    else if (is_aside && statement->form == FORM_EQUATION && is_equal)
        statement->form = FORM_WORDED;
}

/* "52 away", "4 cards", "3 steps" and "remainder 0" may be true without having come up. */
static bool is_true_figure(const Reader *reader, const Amount *number, const Token *after) {
    Fraction value = number->value;
    unsigned roles = after->roles | reader->lead.roles;
    if ((after + (after->kind == TOKEN_WORD && !after->roles))->roles & ROLE_HOLDING)
        return value.denominator == 1 &&
               (size_t)value.numerator <= reader->tokens->question->cards.count;
    return amounts_agree(number, &reader->latest, true) ||
           (after->roles & ROLE_LABEL &&
            amount_is(number, fraction_of((int64_t)reader->step_number - 1))) ||
           (roles & ROLE_REMAINDER && amount_is(number, fraction_of(0))) ||
           (roles & ROLE_GAP && amount_is_distance(number, reader->latest.value, reader->target));
}

/* As in "The answer is 12", "12 is the answer", or "So it is 12." as a sentence of its own. */
static bool is_other_answer(const Reader *reader, const Token *after) {
    const NumberList *list = &reader->statement.list;
    unsigned announced = announcement(reader, reader->at);
    bool ends = token_ends_sentence(after) || (after->kind == TOKEN_MARK && !after->roles);
    bool is_answer = announced
                         ? !(after->roles & (ROLE_LINK | ROLE_HOLDING | ROLE_GAP | ROLE_BETWEEN))
                         : (ends && !reader->lead.says_more) ||
                               (token_links(after) && after[2].roles & ROLE_FINAL);
    if (announced & ROLE_FINAL ? list->may_be_hand && list->count > 1
                               : !is_answer || list->count > 1)
        return false;
    bool is_target =
        list->count == 1 && amount_stands_for(list->items, reader->target, reader->rounded) &&
        !changes_value(after) && !(after->roles & ROLE_REMAINDER && after[1].kind == TOKEN_NUMBER);
    return is_target == ((reader->lead.roles & ROLE_DENIAL) != 0);
}

/* As in "4 r 1", `4……1` and "4 with 1 left over". */
static bool is_remainder(const Reader *reader, const Token *after) {
    const Token *word =
        after->roles & ROLE_REMAINDER && after->roles & ROLE_LEFT ? after : reader->lead.last_word;
    return reader->lead.follows_step && reader->at->value != 0 && word &&
           word->roles & ROLE_REMAINDER &&
           (reader->statement.term.expression.operators & 1U << OP_DIVIDE ||
            !(word->roles & ROLE_LEFT));
}

static void pass_numbers(Reader *reader, const Token *after) {
    Statement *statement = &reader->statement;
    const Amount *lone = statement->list.count == 1 ? statement->list.items : NULL;
    if (!statement->stray.bytes && !(lone && is_true_figure(reader, lone, after)))
        statement->stray = statement->list.unknown;
    if (is_other_answer(reader, after))
        statement->other_answer = statement->list.text;
    if (lone && amount_is(lone, reader->target) && token_links(reader->at - 1) &&
        !(reader->lead.roles & (ROLE_TARGET | ROLE_GAP | ROLE_DENIAL)))
        reader->claimed_target = statement->list.text;
    if (lone && is_remainder(reader, after))
        statement_spoil(statement, CAUSE_CLINGS, reader->at);
    if (lone && statement->form && !statement->stated_count &&
        !(after->roles & (ROLE_GAP | ROLE_HOLDING)) &&
        !amounts_agree(lone, &statement->term.amount, reader->rounded))
        statement->doubt = statement->list.text;
    reader->lead = (Lead){.last_word = after - 1,
                          .follows_step = reader->lead.follows_step,
                          .follows_number = true,
                          .says_more = true};
    reader->at = after;
}

static void pass_prose(Reader *reader, const Token *token) {
    Statement *statement = &reader->statement;
    const Lead *lead = &reader->lead;
    bool may_deny =
        statement->form == FORM_COMPARISON || (lead->follows_number && !statement->stated_count);
    if (token->roles & ROLE_DENIAL && statement->form && may_deny)
        statement->doubt = token_text(reader->text, token);
    /* As in `6*4 cards = 25` or `6*4 = 24 (=25)`: it is about the numbers before it, but how? */
    if (token->kind == TOKEN_RELATION && token->value <= IS_UNEQUAL &&
        token_starts_value(token + 1) &&
        (lead->follows_number || (lead->follows_step && !lead->last_word))) {
        statement->form = FORM_EQUATION;
        statement->term = (Term){.amount = NO_AMOUNT};
        statement_spoil(statement, CAUSE_LOOSE_RELATION, token);
    }
    lead_add(&reader->lead, reader->at++);
}

static void pass_numbering(Reader *reader, const Token *first, const Token *end) {
    const Token *number = first + (first->kind != TOKEN_NUMBER && end > first + 1);
    reader->numbered = number->kind == TOKEN_NUMBER ? (size_t)number->value : 0;
    reader->numbering_mark = (char)(first == number ? first[1].sign : 0);
    reader->lead = reader->lead.roles & ROLE_ANSWER ? reader->lead : (Lead){0};
    reader->at = end;
}

/* Takes what comes next. False if that belongs to the next statement. */
static bool read_on(Reader *reader) {
    Statement *statement = &reader->statement;
    const Token *token = reader->at, *end;
    bool must_wait = is_begun(statement), is_sentence = false;
    Term scratch, *term = must_wait ? &scratch : &statement->term;
    if (token->kind == TOKEN_END ||
        (must_wait && (token->kind == TOKEN_STOP || token->roles & ROLE_BACK)))
        return false;
    bool is_item =
        lead_names_list(&reader->lead) && token_starts_operand(token) && token[-1].sign != '\n';
    if (!is_item && (end = after_numbering(reader, token))) {
        if (!must_wait)
            pass_numbering(reader, token, end);
    } else if (!(is_sentence = sentence_read(reader, token, term)) &&
               (end = number_list_read(reader, token))) {
        if (!statement->list.kind) {
            pass_numbers(reader, end);
            return true;
        }
        const char *start = statement->form ? statement->text.bytes : statement->list.text.bytes;
        statement->text = (Text){start, (size_t)(reader->text.bytes + end[-1].end - start)};
        reader->lead = (Lead){0};
        reader->at = end;
    } else if (is_sentence || read_first_term(reader, token, term)) {
        if (!must_wait)
            read_equation(reader, is_sentence);
    } else {
        pass_prose(reader, token);
    }
    return reader->at != token && !statement->list.kind;
}

bool statement_read(Reader *reader, bool has_term) {
    memset(&reader->statement, 0, offsetof(Statement, list.items));
    reader->lead.follows_step = false;
    if (has_term)
        read_equation(reader, false);
    while (--reader->effort > 0 && read_on(reader))
        continue;
    return reader->effort > 0 && is_begun(&reader->statement);
}
