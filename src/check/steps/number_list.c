#include "check/steps/number_list.h"

/* What has come since the step, or since the last numbers after it. */
typedef struct {
    unsigned roles;
    bool has_words;
    bool is_about_others;
    bool in_brackets;    /* the words are, as in `(left 4 6)` */
    bool follows_the;    /* the last word was "the", or the one before was */
    bool follows_others; /* there have been other numbers */
    Atom last;
} Lead;

/* Whether a step starts here, though its first term could be an item. */
static bool is_next_step(Script *script, const Term *term, const Atom *after, bool is_first) {
    if (term_is_number(term))
        return after->kind == ATOM_RELATION ||
               (after->roles & ROLE_OPERATOR && script_starts_step(script, term->start, false));
    bool states_value = after->kind == ATOM_RELATION || after->roles & ROLE_EQUALS;
    bool likely = states_value ? !term->is_wrapped : !term_is_value(term) && !term->is_wrapped;
    return (states_value && !is_first) || likely ? script_choose(script, term->start, likely)
                                                 : false;
}

/*
 * An item is a value, or shows how it was made: `(2*3)=6`. Returns its end, or 0 if there is none.
 */
static size_t read_item(Script *script, size_t at, bool enclosed, bool rounded, NumberList *list) {
    Term term;
    if (!term_read(script, at, TERM_ITEM, &term) || term_is_faulty(&term))
        return 0;
    Atom after = script_atom(script, term.end);
    if (!enclosed && is_next_step(script, &term, &after, list->count == 0))
        return 0;
    Amount amount = term_amount(script, &term);
    size_t end = term.end;
    if (after.kind == ATOM_RELATION && after.token.value <= IS_NEAR &&
        term_read(script, after.token.end, TERM_ITEM, &term)) {
        Amount stated = term_amount(script, &term);
        list->has_false_item |= !amounts_agree(&amount, &stated, rounded);
        amount = stated;
        end = term.end;
    }
    if (list->count < MAX_NUMBERS)
        list->items[list->count] = amount;
    list->count++;
    return end;
}

/* In `left: 4 6 12, 2) 6-4=2` the last 2 is no item. */
static bool is_next_numbering(Script *script, const Atom *atom) {
    Atom number = atom_is(atom, TOKEN_OPEN) ? script_after(script, atom) : *atom;
    if (!atom_is(&number, TOKEN_NUMBER))
        return false;
    bool is_next = (size_t)number.token.value == script->step_number;
    size_t end = script_numbering(script, atom, false);
    if (end &&
        (atom_is(atom, TOKEN_OPEN) || number.token.value == ODD_NUMBER || end <= number.token.end))
        return true;
    Atom mark = script_after(script, &number);
    return is_next &&
           (end || mark.kind == ATOM_COMMA || mark.kind == ATOM_COLON ||
            script_starts_step(script, number.token.end, false)) &&
           script_choose(script, atom->token.start, false);
}

/* Returns where the items end. */
static size_t read_items(Script *script, size_t start, bool enclosed, bool rounded,
                         NumberList *list) {
    list->count = list->has_false_item = 0;
    size_t departures = script->choices.departures;
    size_t end = start;
    for (size_t at = start, item_end;
         (item_end = read_item(script, at, enclosed, rounded, list));) {
        Atom next = script_atom(script, at = end = item_end);
        if (next.kind == ATOM_COMMA && (enclosed || script_code(script, next.token.start) == ','))
            next = script_atom(script, at = next.token.end);
        if (next.roles & ROLE_AND)
            next = script_atom(script, at = next.token.end);
        if (!enclosed && is_next_numbering(script, &next))
            break;
    }
    list->is_strained = script->choices.departures > departures;
    list->text = text_trim(text_slice(script->scanner.text, start, end));
    return end;
}

/* Reads `[4, 6, 12]`. Returns its end, or 0 if the bracket is anything else. */
static size_t read_enclosed(Script *script, const Atom *open, bool rounded, NumberList *list) {
    Atom close = script_atom(script, read_items(script, open->token.end, true, rounded, list));
    if (list->count == 0 || !atom_is(&close, TOKEN_CLOSE))
        return 0;
    /* In round brackets, `(2*3)` is an item itself, and `(1,200) + 4` starts a step. */
    Term term;
    bool is_term = open->token.value == '(' &&
                   term_read(script, open->token.start, TERM_ITEM, &term) && !term_is_faulty(&term);
    if (is_term && (!term_is_number(&term) || script_after(script, &close).kind == ATOM_RELATION))
        return 0;
    return close.token.end;
}

static void note_atom(Lead *lead, const Atom *atom) {
    if (atom->kind == ATOM_WORD) {
        bool is_named = lead->last.roles & ROLE_THE && atom->roles & (ROLE_HOLDING | ROLE_LEFT);
        lead->follows_the = is_named;
        /* "The numbers" may be any, but "the numbers are now" are those in hand. */
        lead->roles |= is_named ? atom->roles & ~(unsigned)ROLE_HOLDING : atom->roles;
        lead->is_about_others |= atom->roles & ROLE_USING && !(lead->roles & ROLE_LEFT);
        lead->has_words = true;
    } else if (atom->kind == ATOM_COMMA) {
        *lead = (Lead){lead->roles & ROLE_BACK, .follows_others = lead->follows_others};
    }
    lead->in_brackets |= atom_is(atom, TOKEN_OPEN);
    lead->in_brackets &= !atom_is(atom, TOKEN_CLOSE) || atom->token.value == '{';
    /* Neither the brace of `\text{left: }` nor a quote parts a list from its colon. */
    if (!(atom_is(atom, TOKEN_CLOSE) || (atom->kind == ATOM_MARK && !atom->roles)))
        lead->last = *atom;
}

static ListKind kind_of_list(const Script *script, const Lead *lead, const NumberList *list,
                             bool enclosed, const Atom *after) {
    bool is_set_off = enclosed || lead->last.kind == ATOM_COLON ||
                      (lead->last.kind == ATOM_RELATION && lead->roles & ROLE_LEFT);
    if (lead->roles & ROLE_BACK)
        return LIST_NONE;
    if (lead->is_about_others)
        return lead->roles & ROLE_LEFT && is_set_off ? LIST_LOOSE : LIST_NONE;
    if (lead->roles & ROLE_LEFT && (is_set_off || lead->in_brackets))
        return LIST_WHOLE;
    if (lead->roles & ROLE_HOLDING && is_set_off)
        return list->count > 1 || enclosed || !(lead->roles & ROLE_NOW) ? LIST_WHOLE : LIST_NONE;
    if (enclosed && list->count > 1 && !lead->has_words && !lead->follows_others)
        return LIST_WHOLE;
    /* Not "the remaining 4", "剩下的6" or "leaving 3 numbers". */
    int32_t next = script_code(script, after->token.start);
    bool is_counted = list->count == 1 && after->kind == ATOM_WORD &&
                      !(after->roles & (ROLE_GOING_ON | ROLE_LABEL)) &&
                      (is_letter(next) ? next == to_lower(next) : !after->spaced);
    bool describes = lead->follows_the || lead->last.roles & ROLE_THE || is_counted;
    if (after->roles & ROLE_LEFT && list->count > 1 && !lead->follows_the)
        return LIST_LOOSE;
    if (!(lead->roles & ROLE_LEFT) || describes)
        return LIST_NONE;
    return list->is_strained ? LIST_WHOLE : LIST_LOOSE;
}

/* For numbers that are not surely what is left. */
static void note_others(const Lead *lead, bool enclosed, const Atom *after, Sequel *sequel) {
    const NumberList *list = &sequel->left;
    bool is_introduced = lead->roles & ROLE_HOLDING || lead->last.kind == ATOM_COLON ||
                         (lead->last.kind == ATOM_MARK && lead->last.roles & ROLE_LINK);
    if (enclosed || (list->count > 1 && is_introduced)) {
        if (sequel->other.count == 0)
            sequel->other = *list;
    } else if (list->count == 1 && !sequel->stray.bytes &&
               !(after->roles & (ROLE_GAP | ROLE_HOLDING))) {
        sequel->stray = list->text;
        sequel->stray_amount = list->items[0];
    }
}

static void find_list(Script *script, size_t at, bool rounded, Sequel *sequel) {
    Lead lead = {0};
    bool is_own_clause = true;
    for (Atom atom; atom = script_atom(script, at), !atom_ends_sentence(&atom);) {
        NumberList *list = &sequel->left;
        bool is_expected = lead.roles & (ROLE_LEFT | ROLE_HOLDING);
        if (atom.roles & (ROLE_LABEL | ROLE_NUMBERING)
                ? script_numbering(script, &atom, true)
                : !is_expected && is_next_numbering(script, &atom))
            return;
        size_t end = atom_is(&atom, TOKEN_OPEN) ? read_enclosed(script, &atom, rounded, list) : 0;
        bool enclosed = end != 0, may_list = is_expected && atom.roles & ROLE_CARD;
        if (!enclosed && (atom_starts_operand(&atom) || atom_is_sign(&atom) || may_list)) {
            if (!is_expected && script_starts_step(script, at, true))
                return;
            end = read_items(script, at, lead.in_brackets && lead.roles & ROLE_LEFT, rounded, list);
            if (list->count == 0 && script_starts_step(script, at, true))
                return;
        }
        if (end <= at) {
            if (!is_expected && (atom.roles & ROLE_OPERATOR || atom_is(&atom, TOKEN_OPERATOR)) &&
                atom_starts_operand((Atom[]){script_after(script, &atom)}))
                return;
            is_own_clause &= atom.kind != ATOM_COMMA;
            if (is_own_clause && atom.roles & ROLE_DENIAL)
                sequel->denial = token_text(script->scanner.text, &atom.token);
            note_atom(&lead, &atom);
            at = atom.token.end;
            continue;
        }
        Atom after = script_atom(script, end);
        if ((sequel->kind = kind_of_list(script, &lead, list, enclosed, &after))) {
            sequel->end = end;
            return;
        }
        note_others(&lead, enclosed, &after, sequel);
        lead = (Lead){lead.roles & ROLE_BACK, .follows_others = true};
        at = end;
    }
}

void sequel_read(Script *script, size_t at, bool rounded, Sequel *sequel) {
    sequel->start = sequel->end = at;
    script->step_number++; /* any numbering here is that of the step after */
    find_list(script, at, rounded, sequel);
    script->step_number--;
}
