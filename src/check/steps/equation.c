#include "check/steps/equation.h"

enum { LONGEST_DOUBT = 12, LONGEST_LINK = 6 };

void step_begin(WrittenStep *step, Form form) {
    step->form = form;
    step->stated_count = 0;
    sequel_clear(&step->sequel);
}

void step_spoil(WrittenStep *step, Cause cause, const Token *place) {
    step->term.expression.fault = cause;
    step->term.expression.fault_at = *place;
}

static bool is_line_end(const Script *script, const Atom *atom) {
    return atom->kind == ATOM_STOP && is_one_of(script_code(script, atom->token.start), "\r\n");
}

/* After a link such as "is", a value is the step's unless it starts something else or is a gap. */
static bool is_linked_value(Script *script, const Term *term) {
    Atom after = script_atom(script, term->end);
    return !term_is_faulty(term) && after.kind != ATOM_RELATION && !(after.roles & ROLE_GAP) &&
           (term_is_number(term) || (term_is_value(term) && !(after.roles & ROLE_LINK)));
}

/* Reads what follows a sign of relation. False if nothing does, and that is then noted if amiss. */
static bool read_right_side(Script *script, const Atom *sign, WrittenStep *step, Term *term) {
    Atom next = script_after(script, sign);
    size_t at = sign->token.end;
    /* The value may be on the next line, unless values are left blank, as the last one is. */
    if (is_line_end(script, &next) &&
        (!text_ends_with(script->scanner.text, "=") || script_choose(script, next.token.end, true)))
        at = next.token.end;
    Atom first = script_atom(script, at);
    bool is_bullet = at != sign->token.end && !atom_starts_operand(&first);
    if (!is_bullet && !(at != sign->token.end && script_numbering(script, &first, false)) &&
        term_read(script, at, TERM_VALUE, term))
        return true;
    Text after = text_from(script->scanner.text, next.token.start);
    bool opens_tag = text_starts_with(after, "<") && !text_starts_with(after, "</");
    bool is_blank = (atom_ends_sentence(&next) && !opens_tag) || next.kind == ATOM_COMMA ||
                    next.kind == ATOM_MARK || atom_is(&next, TOKEN_CLOSE) ||
                    next.roles & ROLE_TARGET;
    bool is_prose = step->stated_count == 0 && term_is_number(&step->term);
    bool is_vague = step->stated_count > 0 && sign->token.value != IS_EQUAL; /* "= 20 < my aim" */
    if (!is_prose && !is_vague && (!is_blank || sign->token.value != IS_EQUAL))
        step_spoil(step, CAUSE_NEEDS_VALUE, is_blank ? &sign->token : &next.token);
    step->form = is_prose ? step->form : FORM_EQUATION;
    return false;
}

static void add_stated(Script *script, const Atom *sign, Term *term, WrittenStep *step) {
    Stated *stated = &step->stated[step->stated_count++];
    *stated = (Stated){(Relation)sign->token.value, sign->token, {0}, {0}};
    /* In `24 = 6*4` the arithmetic comes second. */
    if (step->stated_count == 1 && stated->relation <= IS_NEAR && term_is_number(&step->term) &&
        !term_is_number(term)) {
        stated->text = term_text(script, &step->term);
        stated->amount = term_amount(script, &step->term);
        step->term = *term;
        return;
    }
    stated->text = term_text(script, term);
    stated->amount = term_amount(script, term);
    if (step->stated_count == MAX_STATED)
        step_spoil(step, CAUSE_TOO_LONG, &sign->token);
}

/* The link in "4*6 would be 24", "4*6? That's 24" or 4+8的和是12, if there is one; else `atom`. */
static Atom find_link(Script *script, const Term *term, Atom atom) {
    Atom link = atom;
    for (int i = 0; i < LONGEST_LINK && (link.roles & (ROLE_IT | ROLE_VERB) ||
                                         link.kind == ATOM_STOP || link.kind == ATOM_COMMA);
         i++)
        link = script_after(script, &link);
    /* Only taking away "leaves" its value. */
    if (link.roles & ROLE_LEFT && term->expression.operators != 1U << OP_SUBTRACT)
        return (Atom){.kind = ATOM_WORD};
    return link.kind == ATOM_WORD && link.roles & (ROLE_LINK | ROLE_EQUALS) ? link : atom;
}

/* Reads the value after a word or an arrow. False if that is no link to one. */
static bool read_linked(Script *script, const WrittenStep *step, Atom *sign, Term *term) {
    if (term_is_number(&step->term))
        return false;
    *sign = step->stated_count == 0 ? find_link(script, &step->term, *sign) : *sign;
    return (sign->roles & ROLE_EQUALS || (sign->roles & ROLE_LINK && step->stated_count == 0)) &&
           term_read(script, sign->token.end, TERM_VALUE, term) &&
           (sign->roles & ROLE_EQUALS || is_linked_value(script, term));
}

/* Reads the relations after the first term, and returns where the last term ends. */
static size_t read_relations(Script *script, WrittenStep *step) {
    size_t end = step->term.end;
    for (Term term; !step->term.expression.fault; end = term.end) {
        Atom sign = script_atom(script, skip_aside(script, end));
        if (sign.kind == ATOM_RELATION) {
            if (!read_right_side(script, &sign, step, &term))
                return step->form == FORM_EQUATION ? sign.token.end : end;
            step->form = FORM_EQUATION;
        } else if (!read_linked(script, step, &sign, &term)) {
            break;
        } else if (step->form < FORM_WORDED) {
            step->form = FORM_WORDED;
        }
        if (term_is_faulty(&term)) {
            step->term = term;
            return term.end;
        }
        add_stated(script, &sign, &term, step);
    }
    return end;
}

/* A number right after a step must start something, or it might be more of the step's value. */
static bool starts_something(Script *script, const Atom *number) {
    script->step_number++;
    Atom mark = script_after(script, number);
    bool starts = script_starts_step(script, number->token.start, true) ||
                  ((script_numbering(script, number, false) ||
                    (size_t)number->token.value == script->step_number) &&
                   (script_starts_step(script, mark.token.end, false) ||
                    script_starts_step(script, number->token.end, false) ||
                    (mark.kind != ATOM_WORD && script_after(script, &mark).kind == ATOM_WORD)));
    script->step_number--;
    return starts;
}

bool could_change_number(const Script *script, const Atom *atom) {
    return atom->kind == ATOM_ODD || atom_is(atom, TOKEN_POSTFIX) ||
           (atom->kind == ATOM_WORD && !atom->roles &&
            script_code(script, atom->token.start) < 0x3040);
}

/* Nothing that clings to the end of a step is passed over. */
static void check_ending(Script *script, size_t end, WrittenStep *step) {
    Atom next = script_atom(script, end), number = next;
    int32_t code = script_code(script, next.token.start);
    if (next.kind == ATOM_COMMA && code == ',' && !next.spaced) {
        number = script_after(script, &next);
        bool is_wide = next.token.end - next.token.start > 1;
        if (number.spaced ||
            (is_wide && !atom_ends_sentence((Atom[]){script_after(script, &number)})))
            return;
    }
    if (next.kind == ATOM_ODD || (!next.spaced && could_change_number(script, &next)) ||
        next.roles & ROLE_NUMERAL)
        step_spoil(step, CAUSE_CLINGS, &next.token);
    else if (atom_is(&number, TOKEN_NUMBER) && !starts_something(script, &number))
        step_spoil(step, CAUSE_MORE_DIGITS, &number.token);
    else if (code == '!' && !next.spaced && step->form == FORM_MENTION && !script->has_equations)
        step->term.expression.banned =
            (Token){TOKEN_POSTFIX, next.token.start, next.token.end, 0, CAUSE_FACTORIAL};
}

static bool is_doubted(Script *script, size_t at) {
    Atom atom = script_atom(script, at);
    for (int i = 0; i < LONGEST_DOUBT && !atom_ends_sentence(&atom) && atom.kind != ATOM_MATH &&
                    !(atom.roles & ROLE_DENIAL);
         i++)
        atom = script_after(script, &atom);
    return atom.roles & ROLE_DENIAL || script_code(script, atom.token.start) == '?';
}

/* As in "2*3+4 = 24? No." */
static bool is_turned_down(Script *script, size_t at) {
    Atom mark = script_atom(script, at);
    return script_code(script, mark.token.start) == '?' &&
           script_after(script, &mark).roles & ROLE_DENIAL;
}

/* `7/9 < 24` compares a fraction, but `8/3 = 8/3` may divide. */
static bool is_comparison(Script *script, const WrittenStep *step) {
    if (term_is_number(&step->term))
        return true;
    Relation relation = step->stated[0].relation;
    Fraction value = term_amount(script, &step->term).value;
    return term_is_value(&step->term) && relation >= IS_UNEQUAL && relation <= IS_MORE &&
           value.denominator > 1 && !amount_stands_for(&step->stated[0].amount, value, false);
}

size_t equation_read(Script *script, bool is_item, bool rounded, WrittenStep *step) {
    const Expression *expression = &step->term.expression;
    bool is_broken = expression->fault && script_atom(script, step->term.end).kind == ATOM_RELATION;
    step_begin(step, is_broken ? FORM_EQUATION : FORM_MENTION);
    size_t end = read_relations(script, step);
    if (step->form == FORM_MENTION && expression->number_count < 2 &&
        !expression_has_unary(expression) && expression->fault != CAUSE_TOO_DEEP)
        step->form = FORM_NUMBER;
    if (step->form == FORM_NUMBER || term_is_faulty(&step->term))
        return end;
    bool compares = step->stated_count > 0 && is_comparison(script, step);
    if (compares || (step->stated_count > 0 && is_turned_down(script, end))) {
        step->form = FORM_COMPARISON;
        step->is_doubted = is_doubted(script, end);
        return end;
    }
    if (is_item) {
        step->form = FORM_ITEM;
        return end;
    }
    check_ending(script, end, step);
    sequel_read(script, end, rounded, &step->sequel);
    return step->sequel.end;
}
