/* What the words around arithmetic say: those that link it to its value, and those that lead in. */
#include "check/steps/grammar.h"

enum { LONGEST_LINK = 8 };

enum {
    LINK_ROLES = ROLE_LINK | ROLE_IT | ROLE_ROUGHLY | ROLE_DENIAL | ROLE_VERB | ROLE_THE | ROLE_AND,
    ABOUT_NUMBERS = ROLE_HOLDING | ROLE_USING | ROLE_LEFT | ROLE_GAP | ROLE_BACK | ROLE_VERB |
                    ROLE_OPERATOR | ROLE_CHECK | ROLE_DENIAL
};

Link link_at(const Token *first) {
    const Token *token = first;
    unsigned roles = 0;
    for (; !token_starts_value(token); token++) {
        bool is_pause = token->kind == TOKEN_STOP || token->kind == TOKEN_COMMA;
        bool fits = is_pause || token->roles & LINK_ROLES || token->kind == TOKEN_COLON;
        if (!fits || token == first + LONGEST_LINK)
            return (Link){0};
        roles = is_pause ? 0 : roles | token->roles; /* "4*6? No. It is 24" denies nothing */
    }
    if (!(roles & ROLE_LINK) && !(token == first + 1 && first->sign == '\n'))
        return (Link){0};
    Relation relation = roles & ROLE_ROUGHLY ? IS_NEAR : IS_EQUAL;
    return (Link){token, roles & ROLE_DENIAL ? IS_UNEQUAL : relation, roles};
}

static bool is_open_ended(const Token *last) {
    return last && (last->kind == TOKEN_COLON || last->roles & ROLE_ANSWER || token_links(last));
}

void lead_add(Lead *lead, const Token *token) {
    if (token->kind == TOKEN_COMMA)
        *lead = (Lead){.follows_step = lead->follows_step, .says_more = lead->says_more};
    if (token->kind == TOKEN_STOP) {
        *lead = token->sign == '\n' && is_open_ended(lead->last) ? *lead : (Lead){0};
        lead->follows_step = lead->follows_number = lead->says_more = false;
        return;
    }
    lead->roles |= token->roles & (ROLE_ANSWER | ROLE_FINAL);
    lead->follows_number &= token->kind != TOKEN_COLON && !(token->roles & ROLE_GOING_ON);
    if (token->kind == TOKEN_WORD) {
        /* "The numbers" may be any, but "the numbers are now" are those in hand. */
        lead->roles |= token->roles & ~(token[-1].roles & ROLE_THE ? ROLE_HOLDING : 0U);
        lead->is_about_others |= token->roles & ROLE_USING && !(lead->roles & ROLE_LEFT);
        lead->says_more |= !(token->roles || token->senses) || token->roles & ABOUT_NUMBERS;
        lead->last_word = token;
    }
    if (token->kind == TOKEN_OPEN || token->kind == TOKEN_CLOSE)
        lead->in_brackets = token->kind == TOKEN_OPEN;
    if (token->kind != TOKEN_CLOSE && (token->kind != TOKEN_MARK || token->roles))
        lead->last = token;
}

unsigned announcement(const Reader *reader, const Token *first) {
    const Token *last = reader->lead.last;
    if (first->roles & ROLE_FINAL || first->start >= reader->tokens->answer_at)
        return ROLE_FINAL;
    bool leads_on = is_open_ended(last) || !last || last->kind != TOKEN_WORD ||
                    last->roles & (ROLE_DENIAL | ROLE_ROUGHLY | ROLE_IT);
    return leads_on ? reader->lead.roles & (ROLE_ANSWER | ROLE_FINAL) : 0;
}

bool could_change_number(const Token *token) {
    unsigned harmless = ROLE_GOING_ON | ROLE_LEFT | ROLE_HOLDING | ROLE_LABEL | ROLE_LINK;
    return token->kind == TOKEN_ODD ||
           (token->kind == TOKEN_WORD && is_letter(token->sign) && !(token->roles & harmless));
}

bool changes_value(const Token *next) {
    const Token *and = next + (next->kind == TOKEN_COMMA);
    return next->kind == TOKEN_ODD || next->roles & ROLE_SCALE ||
           (!next->spaced && could_change_number(next)) ||
           (and->roles & ROLE_AND && and[1].roles & (ROLE_IT | ROLE_NUMBER_WORD) &&
            and[2].roles & ROLE_PART);
}
