/*
 * The one vocabulary: every word and sign that means something to the judge, in English, Chinese
 * and LaTeX. A word may have roles in working, and senses in a claim of no solution.
 */
#ifndef CHECK_TEXT_VOCABULARY_H
#define CHECK_TEXT_VOCABULARY_H

#include "check/text/token.h"

typedef enum {
    ROLE_OPERATOR = 1 << 0,    /* "times"; its value is an Operator */
    ROLE_VERB = 1 << 1,        /* "multiply", in an operation told as a sentence; likewise */
    ROLE_BETWEEN = 1 << 2,     /* "by", which parts the two numbers of one */
    ROLE_SWAPS = 1 << 3,       /* "from", which puts the second first */
    ROLE_LINK = 1 << 4,        /* "is", which leads to a value */
    ROLE_IT = 1 << 5,          /* "that", which may stand beside a link */
    ROLE_ROUGHLY = 1 << 6,     /* "about", likewise */
    ROLE_DENIAL = 1 << 7,      /* "not" */
    ROLE_NUMBER_WORD = 1 << 8, /* "four"; its value is that number */
    ROLE_SCALE = 1 << 9,       /* "hundred", which changes the number before it */
    ROLE_PART = 1 << 10,       /* "half" */
    ROLE_REMAINDER = 1 << 11,  /* "r" */
    ROLE_CARD = 1 << 12,       /* a capital on its own, which may be a card; likewise */
    ROLE_LABEL = 1 << 13,      /* "step", before its number */
    ROLE_ORDINAL = 1 << 14,    /* "nd", after it */
    ROLE_NUMBERING = 1 << 15,  /* ① */
    ROLE_LEFT = 1 << 16,       /* "left", which introduces a list of what is left */
    ROLE_HOLDING = 1 << 17,    /* "numbers", which does so before a colon or a bracket */
    ROLE_NOW = 1 << 18,        /* "have", which may also come before just some of them */
    ROLE_USING = 1 << 19,      /* "using": the numbers that follow are others */
    ROLE_BACK = 1 << 20,       /* "undo": they are from before the step */
    ROLE_GAP = 1 << 21,        /* "short", beside a distance to the target */
    ROLE_THE = 1 << 22,
    ROLE_AND = 1 << 23,
    ROLE_GOING_ON = 1 << 24, /* "then", which starts a clause */
    ROLE_TARGET = 1 << 25,
    ROLE_ANSWER = 1 << 26, /* "solution", which may announce the answer */
    ROLE_FINAL = 1 << 27,  /* "answer", which surely does */
    ROLE_CHECK = 1 << 28   /* "verify": what follows is no answer, and may be no step */
} Role;

typedef enum {
    SENSE_DOUBT = 1 << 0, /* anywhere in the answer, it withdraws the claim */
    SENSE_NOT = 1 << 1,
    SENSE_ABILITY = 1 << 2,
    SENSE_SOLUTION = 1 << 3,
    SENSE_SOLVING = 1 << 4,
    SENSE_MAKING = 1 << 5, /* unlike solving, it needs something to be made */
    SENSE_THE_HAND = 1 << 6,
    SENSE_OUTRIGHT = 1 << 7,   /* "impossible" */
    SENSE_SET_PHRASE = 1 << 8, /* 无解, which is a claim whatever comes before it */
    SENSE_ALONE = 1 << 9,      /* "none", which is one if nothing does */
    SENSE_THING = 1 << 10,     /* something that could be made instead of the target */
    SENSE_MEANS = 1 << 11,     /* what follows is what the target is made from */
    SENSE_PASSIVE = 1 << 12,
    SENSE_GIVEN = 1 << 13,
    SENSE_FOR = 1 << 14,
    SENSE_ANSWER = 1 << 15, /* "no answer" is a claim, but "cannot answer" is a refusal */
    SENSE_BECAUSE = 1 << 16,
    SENSE_FILLER = 1 << 17
} Sense;

/* Values of a stop, and of a mark such as `====`, which goes on as long as its character does. */
enum { IS_LINE_END = 1, IS_A_RULE = 1 };

/*
 * Gives a token the end and the meaning of the longest entry that starts where it does, in any
 * case. TOKEN_END stands for a space. False, with the token unchanged, if there is none.
 */
bool vocabulary_find(Text text, Token *token);

/* A word such as "is" that leads to what something is, unlike the "for" of "solution for". */
static inline bool token_links(const Token *token) {
    return token->roles & ROLE_LINK && !(token->senses & SENSE_FOR);
}

/* At a letter, or an apostrophe before one. */
static inline bool continues_word(Text text, size_t at) {
    Glyph glyph = text_glyph(text, at);
    return is_letter(glyph.code == '\'' ? text_glyph(text, at + glyph.width).code : glyph.code);
}

#endif
