/*
 * The words and signs that mean something in working, in English, Chinese and LaTeX. Any other word
 * is prose.
 */
#ifndef CHECK_STEPS_VOCABULARY_H
#define CHECK_STEPS_VOCABULARY_H

#include "base/text.h"

typedef enum {
    ROLE_RELATION = 1 << 0, /* a sign such as `=`; the meaning is a Relation */
    ROLE_EQUALS = 1 << 1,   /* a word that is as good as one */
    ROLE_LINK = 1 << 2,     /* one that may be: "is", or an arrow */
    ROLE_OPERATOR = 1 << 3, /* "times"; the meaning is an Operator */
    ROLE_CARD = 1 << 4,     /* a letter on its own; the meaning is its value */
    ROLE_LABEL = 1 << 5,    /* a step's number follows */
    ROLE_NUMBERING = 1 << 6,
    ROLE_LEFT = 1 << 7,    /* it introduces what is left */
    ROLE_HOLDING = 1 << 8, /* it does so before a colon or a bracket */
    ROLE_USING = 1 << 9,   /* the numbers that follow are others */
    ROLE_BACK = 1 << 10,   /* and so are all in the rest of the sentence */
    ROLE_THE = 1 << 11,
    ROLE_AND = 1 << 12,
    ROLE_GOING_ON = 1 << 13, /* it starts a clause */
    ROLE_DENIAL = 1 << 14,
    ROLE_TARGET = 1 << 15,
    ROLE_NUMERAL = 1 << 16, /* 万 after a number changes it */
    ROLE_STOP = 1 << 17,
    ROLE_LAYOUT = 1 << 18,
    ROLE_NOW = 1 << 19,     /* with ROLE_HOLDING: "we have: 24" may be just the result */
    ROLE_VERB = 1 << 20,    /* of an operation told as a sentence; the meaning is an Operator */
    ROLE_BETWEEN = 1 << 21, /* what parts its two numbers */
    ROLE_GAP = 1 << 22,     /* the number before it is no value: "4 short" */
    ROLE_IT = 1 << 23,      /* it may come before a link: "4*6? That is 24" */
    /* These stand for signs that only extended rules allow. The meaning is a Cause. */
    ROLE_PREFIX = 1 << 24,
    ROLE_INFIX = 1 << 25,
    ROLE_POSTFIX = 1 << 26,
    ROLE_CUBE = 1 << 27 /* any other power that is one word is a square */
} WordRole;

typedef struct {
    size_t width; /* 0 if there is no such word */
    unsigned roles;
    int meaning;
} KnownWord;

enum { MOST_KNOWN_WORDS = 460 };

/* The words in a chain for each first byte. Only `is_made` needs setting, to false. */
typedef struct {
    bool is_made;
    uint16_t first[256]; /* an index into `words`, or 0 */
    struct {
        const char *word;
        uint8_t width;
        uint8_t group;
        uint16_t next;
    } words[MOST_KNOWN_WORDS];
} WordIndex;

/* The longest that starts `text`. One that ends in a letter must end a word there. */
KnownWord known_word(WordIndex *index, Text text);

#endif
