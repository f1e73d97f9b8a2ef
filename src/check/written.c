#include "check/written.h"

#include "check/sentence.h"

#include <stdlib.h>

enum { LONGEST_DOUBT = 12, LONGEST_LINK = 6 };

static void begin_step(WrittenStep *step, Form form) {
    step->form = form;
    step->stated_count = step->sequel.other.count = step->sequel.start = 0;
    step->sequel.kind = LIST_NONE;
    step->sequel.stray.bytes = step->sequel.denial.bytes = NULL;
}

static void spoil(WrittenStep *step, Cause cause, const Token *place) {
    step->term.expression.fault = cause;
    step->term.expression.fault_at = *place;
}

static bool is_line_end(const Script *script, const Atom *atom) {
    return atom->kind == ATOM_STOP && is_one_of(script_code(script, atom->token.start), "\r\n");
}

/* After a link such as "is", a value is the step's unless it starts something else or is a gap. */
static bool is_linked_value(Script *script, const Term *term) {
    Atom after = script_atom(script, term->end);
    return !term_is_faulty(term) && after.kind != ATOM_RELATION && !(after.roles & (ROLE_GAP)) &&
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
        spoil(step, CAUSE_NEEDS_VALUE, is_blank ? &sign->token : &next.token);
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
        spoil(step, CAUSE_TOO_LONG, &sign->token);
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

/* Right against a number, as in `24k` or `²6`. */
static bool could_change_number(const Script *script, const Atom *atom) {
    return atom->kind == ATOM_ODD || (atom_is(atom, TOKEN_BANNED_POSTFIX)) ||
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
        spoil(step, CAUSE_CLINGS, &next.token);
    else if (atom_is(&number, TOKEN_NUMBER) && !starts_something(script, &number))
        spoil(step, CAUSE_MORE_DIGITS, &number.token);
    else if (code == '!' && !next.spaced && step->form == FORM_MENTION && !script->has_equations)
        step->term.expression.banned =
            (Token){TOKEN_BANNED_POSTFIX, next.token.start, next.token.end, 0, CAUSE_FACTORIAL};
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

/* The step's first term has been read. False if it is only a number in passing. */
static bool read_rest(Script *script, Cursor *cursor, bool rounded, WrittenStep *step) {
    bool is_item = cursor->in_list && step->term.is_wrapped;
    begin_step(step, FORM_MENTION);
    Atom sign = script_atom(script, step->term.end);
    if (step->term.expression.fault && sign.kind == ATOM_RELATION)
        step->form = FORM_EQUATION;
    Token before = cursor->clinging;
    bool follows_word = cursor->clause == CLAUSE_OF_WORDS;
    cursor->clinging = (Token){0};
    cursor->at = read_relations(script, step);
    cursor->clause = step->form == FORM_MENTION ? CLAUSE_WITH_NUMBER : CLAUSE_AFTER_STEP;
    if (step->form == FORM_MENTION && step->term.expression.number_count < 2 &&
        step->term.expression.fault != CAUSE_TOO_DEEP) {
        /* In `5 6*4` the 5 is neither numbering nor part of a label. */
        const Token *number = step->term.expression.numbers;
        if (!follows_word && number->end == cursor->at &&
            (size_t)number->value != script->step_number && atom_is(&sign, TOKEN_NUMBER))
            cursor->clinging = *number;
        return false;
    }
    if (before.end > before.start && !term_is_number(&step->term))
        spoil(step, CAUSE_CLINGS, &before);
    if (term_is_faulty(&step->term))
        return true;
    if (step->stated_count > 0 && is_comparison(script, step)) {
        step->form = FORM_COMPARISON;
        step->is_doubted = is_doubted(script, cursor->at);
    } else if (step->stated_count > 0 && is_turned_down(script, cursor->at)) {
        step->form = FORM_COMPARISON;
        step->is_doubted = true;
    } else if (is_item) {
        step->form = FORM_ITEM;
    } else {
        check_ending(script, cursor->at, step);
        sequel_read(script, cursor->at, rounded, &step->sequel);
        cursor->at = step->sequel.end;
    }
    return true;
}

/* `×3=318` goes on from the last value. So may `-50=268`, but `- 6-4=2` has a bullet. */
static bool goes_on(Script *script, const Cursor *cursor, const Atom *leader, Term *term) {
    if (!script->has_last || cursor->clause == CLAUSE_WITH_NUMBER ||
        !term_read(script, leader->token.start, TERM_GOING_ON, term))
        return false;
    int32_t code = script_code(script, leader->token.start);
    bool is_single = term->expression.number_count == 2;
    bool could_be_bullet = atom_is_sign(leader) || code == '*' || code == U'•' || code == U'·';
    Atom after = script_atom(script, term->end);
    bool states_value = after.kind == ATOM_RELATION || after.roles & (ROLE_EQUALS | ROLE_LINK);
    if (could_be_bullet)
        return is_single && states_value && script_choose(script, leader->token.start, true);
    if (is_single)
        return states_value || atom_ends_sentence(&after) || after.kind == ATOM_COMMA ||
               after.roles & ROLE_OPERATOR;
    return leader->token.value >= OP_MULTIPLY &&
           script_choose(script, leader->token.start, leader->kind == ATOM_MATH);
}

static bool is_bullet(Script *script, const Cursor *cursor, const Atom *leader) {
    bool gap_follows = is_space(script_code(script, leader->token.end));
    if (leader->kind != ATOM_MATH || atom_is_sign(leader))
        return leader->kind != ATOM_MATH || gap_follows;
    return cursor->clause == CLAUSE_EMPTY || cursor->clause == CLAUSE_AFTER_STEP ||
           (gap_follows && !leader->spaced) ||
           (!gap_follows && leader->spaced && script_code(script, leader->token.start) == '*');
}

static bool read_first_term(Script *script, const Cursor *cursor, const Atom *atom, Term *term) {
    if (atom_is(atom, TOKEN_OPERATOR) || atom->roles & ROLE_OPERATOR) {
        if (goes_on(script, cursor, atom, term))
            return true;
        if (is_bullet(script, cursor, atom))
            return false;
    }
    return atom->kind == ATOM_MATH && term_read(script, atom->token.start, TERM_FIRST, term);
}

static void pass_prose(const Script *script, const Atom *atom, Cursor *cursor) {
    bool is_word = atom->kind == ATOM_WORD;
    cursor->in_list |= atom->kind == ATOM_COLON && cursor->after_left;
    if (is_word)
        cursor->after_left = atom->roles & (ROLE_LEFT | ROLE_HOLDING);
    if (atom->kind == ATOM_COLON ||
        (atom->kind == ATOM_COMMA && cursor->clause != CLAUSE_AFTER_STEP))
        cursor->clause = CLAUSE_EMPTY;
    else if (atom->roles & ROLE_GOING_ON || (is_word && cursor->clause != CLAUSE_WITH_NUMBER))
        cursor->clause = CLAUSE_OF_WORDS;
    bool clings =
        could_change_number(script, atom) && is_digit(script_code(script, atom->token.end));
    cursor->clinging = clings ? atom->token : (Token){0};
    cursor->at = atom->token.end;
}

/* As in `6*4 or so = 25`: it is about the numbers before it, but how? */
static bool is_loose_relation(Script *script, const Cursor *cursor, const Atom *atom) {
    if (atom->kind != ATOM_RELATION || cursor->clause < CLAUSE_WITH_NUMBER ||
        atom->token.value > IS_UNEQUAL)
        return false;
    Atom next = script_after(script, atom);
    return atom_starts_operand(&next) || atom_is_sign(&next);
}

Finding step_read(Script *script, Cursor *cursor, bool rounded, WrittenStep *step) {
    for (;;) {
        Atom atom = script_atom(script, cursor->at);
        if (atom_ends_sentence(&atom)) {
            *cursor = (Cursor){.at = atom.token.end};
            return atom.kind == ATOM_END ? FOUND_END : FOUND_PROSE;
        }
        size_t numbered = script_numbering(script, &atom, cursor->clause == CLAUSE_OF_WORDS);
        if (numbered) {
            *cursor = (Cursor){.at = numbered, .in_list = cursor->in_list};
        } else if (sentence_read(script, &atom, &step->term)) {
            read_rest(script, cursor, rounded, step);
            /* It often only announces the step that follows it, and so is not counted. */
            step->form = step->form == FORM_WORDED ? FORM_MENTION : step->form;
            return FOUND_STEP;
        } else if (read_first_term(script, cursor, &atom, &step->term)) {
            if (read_rest(script, cursor, rounded, step))
                return FOUND_STEP;
        } else {
            bool is_loose = is_loose_relation(script, cursor, &atom);
            pass_prose(script, &atom, cursor);
            if (is_loose) {
                begin_step(step, FORM_EQUATION);
                spoil(step, CAUSE_LOOSE_RELATION, &atom.token);
                return FOUND_STEP;
            }
        }
    }
}

size_t steps_ahead(Script *script, Cursor cursor, Form form, size_t most, WrittenStep *scratch) {
    Choices choices = script->choices;
    bool had_last = script->has_last;
    script->choices.others = 0;
    size_t count = 0;
    for (Finding found;
         count < most && (found = step_read(script, &cursor, true, scratch)) != FOUND_END;) {
        count += found == FOUND_STEP && scratch->form >= form;
        script->has_last |= found == FOUND_STEP;
    }
    script->choices = choices;
    script->has_last = had_last;
    return count;
}

bool looks_like_working(Text answer) {
    if (!text_holds(answer, '=') && !text_holds(answer, "＝"[0]))
        return false;
    /* Nearly every answer with an `=` is one expression and its value. */
    size_t marks = 0;
    for (size_t at = 0; at < answer.length; at++)
        marks += !is_digit(answer.bytes[at]) &&
                 !(marks ? answer.bytes[at] == ' ' : is_one_of(answer.bytes[at], "+-*/() "));
    if (marks == 1)
        return false;
    Script script;
    script_begin(&script, answer, false);
    WrittenStep *step = malloc(sizeof *step); /* too large for the stack of some threads */
    bool has_steps = step && steps_ahead(&script, (Cursor){0}, FORM_MENTION, 2, step) == 2 &&
                     steps_ahead(&script, (Cursor){0}, FORM_EQUATION, 1, step) == 1;
    free(step);
    return has_steps;
}
