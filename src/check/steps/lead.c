#include "check/steps/lead.h"

static bool is_open_ended(const Token *last) {
    return last && (last->kind == TOKEN_COLON || last->roles & ROLE_ANSWER ||
                    (last->roles & ROLE_LINK && !(last->senses & SENSE_FOR)));
}

void lead_add(Lead *lead, const Token *token) {
    if (token->kind == TOKEN_STOP || token->kind == TOKEN_COMMA) {
        bool goes_on = token->sign == '\n' && is_open_ended(lead->last);
        bool follows_step = lead->follows_step && token->kind == TOKEN_COMMA;
        *lead = goes_on ? *lead : (Lead){0};
        lead->follows_step = follows_step;
        return;
    }
    lead->roles |= token->roles & ROLE_ANSWER;
    if (token->kind == TOKEN_WORD) {
        /* "The numbers" may be any, but "the numbers are now" are those in hand. */
        lead->roles |=
            token[-1].roles & ROLE_THE ? token->roles & ~(unsigned)ROLE_HOLDING : token->roles;
        lead->is_about_others |= token->roles & ROLE_USING && !(lead->roles & ROLE_LEFT);
        lead->last_word = token;
    }
    lead->in_brackets =
        token->kind == TOKEN_OPEN || (lead->in_brackets && token->kind != TOKEN_CLOSE);
    if (token->kind != TOKEN_CLOSE && (token->kind != TOKEN_MARK || token->roles))
        lead->last = token;
}

bool lead_names_list(const Lead *lead) {
    unsigned roles = lead->last_word ? lead->last_word->roles : 0;
    return roles & ROLE_LEFT || (roles & ROLE_HOLDING && !(roles & ROLE_NOW));
}

bool lead_announces(const Lead *lead, const Token *first) {
    const Token *last = lead->last;
    return first->roles & ROLE_ANSWER ||
           (lead->roles & ROLE_ANSWER && !(lead->roles & ROLE_CHECK) &&
            (is_open_ended(last) ||
             (last &&
              (last->kind != TOKEN_WORD || last->roles & (ROLE_DENIAL | ROLE_ROUGHLY | ROLE_IT)))));
}
