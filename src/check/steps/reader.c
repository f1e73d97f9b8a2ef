#include "check/steps/reader.h"

/* Plain working takes about 3 for each byte, and a search a few more for each position. */
enum { BASE_EFFORT = 20000000, EFFORT_PER_BYTE = 32, MOST_OPENINGS = 16 };

void script_begin(Script *script, Text text, Rules rules, bool faces_ten) {
    script->rules = rules;
    scanner_begin(&script->scanner, text, faces_ten);
    script->choices = (Choices){0};
    script->effort = BASE_EFFORT + EFFORT_PER_BYTE * (int64_t)text.length;
    script->step_number = 1;
    script->has_equations = true;
    script->has_last = false;
    script->last = fraction_of(0);
}

Atom script_atom(Script *script, size_t at) {
    Atom atom = scan_atom(&script->scanner, script->effort > 0 ? at : script->scanner.text.length);
    script->effort -= 1 + (int64_t)(atom.token.end - at) / 16;
    return atom;
}

bool script_choose(Script *script, size_t place, bool likely) {
    Choices *choices = &script->choices;
    size_t at = 0;
    while (at < choices->count && choices->places[at] != place)
        at++;
    if (at == choices->count && at < MAX_CHOICES)
        choices->places[choices->count++] = place;
    bool departs = choices->others >> at & 1;
    choices->departures += departs;
    return likely != departs;
}

static bool is_operator(const Atom *atom) {
    return atom_is(atom, TOKEN_OPERATOR) || atom_is(atom, TOKEN_INFIX) ||
           atom->roles & ROLE_OPERATOR;
}

bool script_starts_step(Script *script, size_t at, bool or_relation) {
    Atom atom = script_atom(script, at);
    for (int i = 0; i < MOST_OPENINGS && (atom_is(&atom, TOKEN_OPEN) || atom_is_sign(&atom)); i++)
        atom = script_after(script, &atom);
    if (!atom_is(&atom, TOKEN_NUMBER))
        return atom_starts_operand(&atom);
    /* The rest of `1,200`, and the bracket of `(4)`. */
    for (int i = 0; i < MOST_OPENINGS; i++) {
        Text text = script->scanner.text;
        bool is_plain = is_one_of(text_decode(text, atom.token.end).code, ",{\\");
        size_t mark = is_plain ? thousands_mark_at(text, atom.token.end) : 0;
        atom = script_atom(script, atom.token.end + mark);
        if (!mark && !atom_is(&atom, TOKEN_CLOSE))
            break;
    }
    if (!is_operator(&atom) && !(atom_is(&atom, TOKEN_OPEN) && !atom.spaced))
        return or_relation && atom.kind == ATOM_RELATION;
    atom = script_after(script, &atom);
    return atom_starts_operand(&atom) || atom_is_sign(&atom);
}

/* In `2.6-4` the lexer sees a decimal. This is its whole part. */
static size_t end_of_digits(const Script *script, const Atom *number, size_t *value) {
    size_t end = number->token.start;
    for (*value = 0; is_digit(script_code(script, end)) && *value < 100000;) {
        *value = 10 * *value + (size_t)(script_code(script, end) - '0');
        end += text_glyph(script->scanner.text, end).width;
    }
    return end;
}

/* How sure it is that a number in this place counts the steps. */
typedef enum { IF_IT_IS_NEXT, PERHAPS, SURELY } Sureness;

/* What may stand between a step's number and the step looks like arithmetic: `2.6-4`, `2:6-4`. */
static size_t after_number(Script *script, const Atom *number, Sureness sureness) {
    size_t value, end = end_of_digits(script, number, &value);
    if (end == number->token.start)
        return 0;
    Atom mark = script_after(script, number);
    bool has_point = end < number->token.end;
    size_t rest = has_point ? end + text_glyph(script->scanner.text, end).width : mark.token.end;
    int32_t code = has_point ? '.' : script_code(script, mark.token.start);
    bool gap_follows = is_space(script_code(script, rest));
    if (sureness == SURELY && !has_point && code == '*' && !mark.spaced && gap_follows)
        return rest; /* the end of emphasis */
    bool could_part = has_point || (mark.kind == ATOM_MATH && code == ':') ||
                      (sureness == SURELY && atom_is_sign(&mark) && gap_follows);
    if (atom_is(&mark, TOKEN_OPEN) && !has_point && (mark.spaced || sureness == SURELY)) {
        could_part = true;
        rest = end;
    }
    bool is_next = value == script->step_number;
    if (could_part && (sureness != IF_IT_IS_NEXT || is_next) &&
        script_starts_step(script, rest, false)) {
        bool likely = sureness == SURELY || (sureness == PERHAPS && rest == end);
        return (sureness == SURELY && is_next) || script_choose(script, end, likely) ? rest : 0;
    }
    if (sureness == SURELY)
        return is_operator(&mark) && !(mark.roles & ROLE_OPERATOR) &&
                       script_starts_step(script, number->token.start, false)
                   ? 0
                   : number->token.end;
    return !has_point && !mark.spaced && (code == ')' || code == '.') ? rest : 0;
}

/* `(2) 6-4` is numbered, but `(2)(12)` is a product and `(2) + 6` a sum. */
static size_t after_bracketed_number(Script *script, const Atom *open) {
    Atom number = script_after(script, open);
    Atom close = atom_is(&number, TOKEN_NUMBER) ? script_after(script, &number) : number;
    if (!atom_is(&close, TOKEN_CLOSE) || !atom_is(&number, TOKEN_NUMBER) ||
        open->token.value == '{')
        return 0;
    Atom next = script_after(script, &close);
    if (is_operator(&next))
        return (size_t)number.token.value == script->step_number &&
                       script_choose(script, close.token.end, false)
                   ? close.token.end
                   : 0;
    if (atom_is(&next, TOKEN_OPEN) && !next.spaced) {
        Atom inside = script_after(script, &next);
        Atom after = script_after(script, &inside);
        if (atom_is(&after, TOKEN_CLOSE))
            return 0;
    }
    return next.kind == ATOM_WORD || script_starts_step(script, close.token.end, false)
               ? close.token.end
               : 0;
}

size_t script_numbering(Script *script, const Atom *atom, bool after_word) {
    if (atom->roles & ROLE_NUMBERING)
        return atom->token.end;
    if (atom_is(atom, TOKEN_OPEN))
        return after_bracketed_number(script, atom);
    if (atom_is(atom, TOKEN_NUMBER))
        return after_number(script, atom, after_word ? PERHAPS : IF_IT_IS_NEXT);
    if (!(atom->roles & ROLE_LABEL))
        return 0;
    Atom number = script_after(script, atom);
    return atom_is(&number, TOKEN_NUMBER) ? after_number(script, &number, SURELY) : 0;
}
