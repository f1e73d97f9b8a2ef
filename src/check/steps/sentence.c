#include "check/steps/sentence.h"

/* Takes a plain number, and moves `*atom` past it. */
static bool take_number(Script *script, Atom *atom, Term *scratch, Token *number) {
    if (atom->roles & ROLE_THE)
        *atom = script_after(script, atom);
    if (!atom_is(atom, TOKEN_NUMBER) ||
        !term_read(script, atom->token.start, TERM_VALUE, scratch) || term_is_faulty(scratch) ||
        scratch->expression.postfix.count != 1)
        return false;
    *number = scratch->expression.numbers[0];
    *atom = script_atom(script, scratch->end);
    return true;
}

bool sentence_read(Script *script, const Atom *first, Term *term) {
    bool verb_is_first = first->roles & ROLE_VERB;
    Atom atom = verb_is_first ? script_after(script, first) : *first, verb = *first;
    /* Nearly every number is part of plain arithmetic, and is not worth reading twice. */
    if (!verb_is_first && (!atom_is(first, TOKEN_NUMBER) ||
                           text_decode(script->scanner.text, first->token.end).code < 0x3040))
        return false;
    Token left, right;
    if (!take_number(script, &atom, term, &left) || !(atom.roles & ROLE_BETWEEN))
        return false;
    bool is_swapped =
        text_is_any(token_text(script->scanner.text, &atom.token), WORDS("from", "into"));
    atom = script_after(script, &atom);
    if (!take_number(script, &atom, term, &right))
        return false;
    size_t end = right.end;
    if (!verb_is_first) {
        verb = atom;
        end = verb.token.end;
        atom = script_after(script, &atom);
    }
    if (!(verb.roles & ROLE_VERB) ||
        (atom.kind != ATOM_RELATION && !(atom.roles & (ROLE_LINK | ROLE_EQUALS))))
        return false;
    Token op = {TOKEN_OPERATOR, verb.token.start, verb.token.end, verb.token.value, CAUSE_NONE};
    const Token tokens[] = {
        is_swapped ? right : left, op, is_swapped ? left : right, {.kind = TOKEN_END}};
    expression_parse(&(Lexer){.text = script->scanner.text, .tokens = tokens}, script->rules,
                     &term->expression);
    term->start = first->token.start;
    term->end = end;
    term->goes_on = term->is_wrapped = false;
    return true;
}
