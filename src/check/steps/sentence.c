/* Reads an operation that is told as a sentence, with its verb first or last. */
#include "check/steps/grammar.h"

#include <stdlib.h>

static bool take_number(const Reader *reader, const Token **at, Token *number) {
    *at += ((*at)->roles & ROLE_THE) != 0;
    if ((*at)->kind != TOKEN_NUMBER)
        return false;
    Numeral numeral = numeral_known(reader->text, *at, &reader->come_up);
    *number = numeral.token;
    *at = numeral.end;
    return true;
}

/* "4 and 8 make 12" adds, and so does "4 and 8 is 13". But "6 and 4 make 24" does not say how. */
static bool is_plain_sum(const Reader *reader, int64_t left, int64_t right, const Token *link) {
    int64_t value = link[1].value;
    bool is_other = value == left * right || value == llabs(left - right) ||
                    value * right == left || value * left == right ||
                    value == reader->target.numerator;
    return link->roles & ROLE_LINK && link[1].kind == TOKEN_NUMBER && left >= 0 && right >= 0 &&
           (value == left + right || (!is_other && token_ends_sentence(link + 2)));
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
    bool follows_words = first[-1].kind == TOKEN_WORD && !(first[-1].roles & ROLE_GOING_ON);
    if (!verb && at->roles & ROLE_VERB)
        verb = at++;
    if (verb ? at->kind != TOKEN_RELATION && !link_at(at).roles
             : !(between->roles & ROLE_AND) || follows_words ||
                   !is_plain_sum(reader, left.value, right.value, at))
        return false;
    if (verb == first && to_lower(verb->sign) == 't' && !is_swapped) /* "take 4 and 8" */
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
