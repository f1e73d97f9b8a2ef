/* Splits an answer into tokens, in all the notations that people and models use. */
#ifndef CHECK_TEXT_TOKENS_H
#define CHECK_TEXT_TOKENS_H

#include "base/text.h"
#include "check/verdict/cause.h"
#include "core/fraction.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_OPERATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_FRAC,
    TOKEN_EQUALS,
    TOKEN_COMMA,
    /* Mathematics that is not part of the game, unless the rules are extended. */
    TOKEN_INFIX,
    TOKEN_POSTFIX,
    TOKEN_FUNCTION,
    TOKEN_UNKNOWN
} TokenKind;

enum { ODD_NUMBER = -1 }; /* not whole, or larger than any card */

typedef struct {
    TokenKind kind;
    size_t start; /* in bytes */
    size_t end;
    int32_t
        value; /* a number, or ODD_NUMBER; an Operator; a bracket's opening form; a superscript */
    Cause banned; /* why the usual games do not allow it, or CAUSE_NONE */
} Token;

typedef struct {
    Text text;
    bool faces_ten;
    size_t at;
    size_t cards_until;  /* the letters before this offset are known to be cards and `x` */
    const Token *tokens; /* if set, it gives these instead, up to one of TOKEN_END */
} Lexer;

void lexer_next(Lexer *lexer, Token *token);

/* The width of the space, suit or LaTeX at `at` that only shapes the page; else 0. */
size_t lexer_layout_width(Text text, size_t at);

static inline Text token_text(Text text, const Token *token) {
    return text_slice(text, token->start, token->end);
}

#endif
