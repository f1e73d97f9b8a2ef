#include "check/steps/statement.h"

#include "check/steps/sentence.h"

#include <stdlib.h>

/* The step's first term has been read. False if it is only a number in passing. */
static bool read_rest(Script *script, Cursor *cursor, bool rounded, WrittenStep *step) {
    Cursor before = *cursor;
    cursor->at = equation_read(script, cursor->in_list && step->term.is_wrapped, rounded, step);
    cursor->clause = step->form == FORM_NUMBER || step->form == FORM_MENTION ? CLAUSE_WITH_NUMBER
                                                                             : CLAUSE_AFTER_STEP;
    cursor->clinging = (Token){0};
    if (step->form != FORM_NUMBER) {
        if (before.clinging.end > before.clinging.start && !term_is_number(&step->term))
            step_spoil(step, CAUSE_CLINGS, &before.clinging);
        return true;
    }
    /* In `5 6*4` the 5 is neither numbering nor part of a label. */
    const Token *number = step->term.expression.numbers;
    Atom next = script_atom(script, cursor->at);
    if (before.clause != CLAUSE_OF_WORDS && term_is_number(&step->term) &&
        number->end == cursor->at && (size_t)number->value != script->step_number &&
        atom_is(&next, TOKEN_NUMBER))
        cursor->clinging = *number;
    return false;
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
                step_begin(step, FORM_EQUATION);
                step_spoil(step, CAUSE_LOOSE_RELATION, &atom.token);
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
    script_begin(&script, answer, HAND24_CLASSIC, false);
    WrittenStep *step = malloc(sizeof *step); /* too large for the stack of some threads */
    bool has_steps = step && steps_ahead(&script, (Cursor){0}, FORM_MENTION, 2, step) == 2 &&
                     steps_ahead(&script, (Cursor){0}, FORM_EQUATION, 1, step) == 1;
    free(step);
    return has_steps;
}
