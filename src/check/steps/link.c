#include "check/steps/link.h"

enum { LONGEST_LINK = 8 };
enum { LINK_ROLES = ROLE_LINK | ROLE_IT | ROLE_ROUGHLY | ROLE_DENIAL | ROLE_VERB | ROLE_THE };

Link link_at(const Token *first) {
    const Token *token = first;
    unsigned roles = 0;
    for (; token < first + LONGEST_LINK && !token_starts_operand(token) && !token_is_sign(token);
         token++) {
        if (token->kind == TOKEN_STOP || token->kind == TOKEN_COMMA) {
            roles = 0; /* "4*6? No. It is 24" denies nothing */
        } else if (token->roles & LINK_ROLES || token->kind == TOKEN_COLON) {
            roles |= token->roles;
        } else {
            return (Link){0};
        }
    }
    Relation relation = roles & ROLE_DENIAL    ? IS_UNEQUAL
                        : roles & ROLE_ROUGHLY ? IS_NEAR
                                               : IS_EQUAL;
    bool is_next_line = token == first + 1 && first->sign == '\n';
    return (roles & ROLE_LINK || is_next_line) && token < first + LONGEST_LINK
               ? (Link){token, relation, roles}
               : (Link){0};
}
