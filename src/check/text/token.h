/* One number, sign or word of an answer. */
#ifndef CHECK_TEXT_TOKEN_H
#define CHECK_TEXT_TOKEN_H

#include "base/text.h"
#include "check/verdict/cause.h"
#include "core/fraction.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,   /* a run of digits, or a card's letter */
    TOKEN_POINT,    /* between two runs of digits */
    TOKEN_OPERATOR, /* its value is an Operator */
    TOKEN_OPEN,     /* the value of both is the opening form */
    TOKEN_CLOSE,
    TOKEN_FRAC,
    /* Mathematics that is not part of the game, unless the rules are extended. */
    TOKEN_INFIX,
    TOKEN_POSTFIX, /* for a power, its value is the exponent */
    TOKEN_FUNCTION,
    /* The rest are no part of an expression. */
    TOKEN_RELATION, /* its value is a Relation */
    TOKEN_COMMA,    /* or a semicolon */
    TOKEN_COLON,
    TOKEN_STOP, /* ends a sentence or a line */
    TOKEN_WORD,
    TOKEN_LAYOUT, /* such as `\text` */
    TOKEN_MARK,   /* one that cannot change a value, such as a quote, an arrow or a tick */
    TOKEN_ODD     /* any other */
} TokenKind;

typedef enum { IS_EQUAL, IS_NEAR, IS_UNEQUAL, IS_LESS, IS_MORE, IS_AT_MOST, IS_AT_LEAST } Relation;

enum { ODD_NUMBER = -1 }; /* as a value: not whole, or larger than any card */

typedef struct {
    uint8_t kind;
    uint8_t banned; /* the Cause for which the usual games do not allow it, or CAUSE_NONE */
    bool spaced;    /* something lies between it and the token before */
    char sign;      /* its first character if that is ASCII or a wide twin; '\n' for any line end */
    int32_t value;
    uint32_t roles; /* both of vocabulary.h */
    uint32_t senses;
    size_t start; /* in bytes */
    size_t end;
} Token;

static inline Text token_text(Text text, const Token *token) {
    return text_slice(text, token->start, token->end);
}

/* From `first` up to `end`, which comes later and is left out. */
static inline Text tokens_text(Text text, const Token *first, const Token *end) {
    return text_slice(text, first->start, end[-1].end);
}

static inline bool token_is_sign(const Token *token) {
    return token->kind == TOKEN_OPERATOR && token->value <= OP_SUBTRACT;
}

static inline bool token_is_equals(const Token *token) {
    return token->kind == TOKEN_RELATION && token->value == IS_EQUAL;
}

/* As between Chinese sentences, where it is far likelier than in a number. */
static inline bool token_is_wide_comma(const Token *token) {
    return token->sign == ',' && token->end > token->start + 1;
}

static inline bool token_starts_operand(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_OPEN || token->kind == TOKEN_FRAC ||
           token->kind == TOKEN_FUNCTION;
}

/* The same, or a sign. */
static inline bool token_starts_value(const Token *token) {
    return token_starts_operand(token + token_is_sign(token));
}

/* What it adds to the depth of brackets. */
static inline size_t token_depth(const Token *token) {
    return (size_t)(token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
}

static inline bool token_ends_operand(const Token *token) {
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_CLOSE ||
           token->kind == TOKEN_POSTFIX;
}

static inline bool token_ends_sentence(const Token *token) {
    return token->kind == TOKEN_END || token->kind == TOKEN_STOP;
}

#endif
