/* Reads an operation that is told as a sentence, with its verb first or last. */
#include "check/steps/grammar.h"

static bool take_number(const Reader *reader, const Token **at, Token *number) {
    *at += ((*at)->roles & ROLE_THE) != 0;
    if ((*at)->kind != TOKEN_NUMBER)
        return false;
    Numeral numeral = numeral_known(reader->text, *at, &reader->come_up);
    *number = numeral.token;
    *at = numeral.end;
    return true;
}

/* "4 and 8 make 12" adds, but "6 and 4 make 24" says nothing of how. */
static bool is_plain_sum(const Token *between, const Token *left, const Token *right,
                         const Token *link) {
    return between->roles & ROLE_AND && link->roles & ROLE_LINK && link[1].kind == TOKEN_NUMBER &&
           (int64_t)left->value + right->value == link[1].value;
}

bool sentence_read(Reader *reader, const Token *first, Term *term) {
    const Token *verb = first->roles & ROLE_VERB ? first : NULL, *at = first + (verb != NULL);
    Token left, right;
    if ((!verb && first->kind != TOKEN_NUMBER) || !take_number(reader, &at, &left) ||
        !(at->roles & ROLE_BETWEEN))
        return false;
    const Token *between = at++;
    bool is_swapped = between->roles & ROLE_SWAPS;
    if (!take_number(reader, &at, &right))
        return false;
    if (!verb && at->roles & ROLE_VERB)
        verb = at++;
    if (verb ? at->kind != TOKEN_RELATION && !link_at(at).roles
             : !is_plain_sum(between, &left, &right, at))
        return false;
    Token op = {TOKEN_OPERATOR, .value = verb ? verb->value : OP_ADD, .start = between->start,
                between->end};
    term->first = first;
    term->end = at;
    term->goes_on = term->is_wrapped = false;
    term_parse(reader, (Token[]){is_swapped ? right : left, op, is_swapped ? left : right, *at}, 3,
               term);
    return true;
}
