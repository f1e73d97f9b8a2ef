#include "check/steps/sentence.h"

#include "check/steps/link.h"

static bool take_number(const Reader *reader, const Token **at, Token *number) {
    *at += ((*at)->roles & ROLE_THE) != 0;
    if ((*at)->kind != TOKEN_NUMBER)
        return false;
    Numeral numeral = numeral_known(reader->text, *at, &reader->come_up);
    *number = numeral.token;
    *at = numeral.end;
    return true;
}

bool sentence_read(Reader *reader, const Token *first, Term *term) {
    const Token *verb = first->roles & ROLE_VERB ? first : NULL, *at = first + (verb != NULL);
    Token left, right;
    if ((!verb && first->kind != TOKEN_NUMBER) || !take_number(reader, &at, &left) ||
        !(at->roles & ROLE_BETWEEN))
        return false;
    bool is_swapped = at++->roles & ROLE_SWAPS;
    if (!take_number(reader, &at, &right))
        return false;
    verb = verb ? verb : at++;
    if (!(verb->roles & ROLE_VERB) || (at->kind != TOKEN_RELATION && !link_at(at).value))
        return false;
    Token op = {TOKEN_OPERATOR, .value = verb->value, .start = verb->start, verb->end};
    term->first = first;
    term->end = at;
    term->goes_on = term->is_wrapped = false;
    term_parse(reader, (Token[]){is_swapped ? right : left, op, is_swapped ? left : right, *at}, 3,
               term);
    return true;
}
