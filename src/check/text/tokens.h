/*
 * The one scanner: it splits an answer into an array of tokens, in all the notations that people
 * and models use. A token is what it would be in a bare expression; prose.h looks at its
 * neighbours.
 */
#ifndef CHECK_TEXT_TOKENS_H
#define CHECK_TEXT_TOKENS_H

#include "check/text/token.h"

enum { MOST_TOKENS = 2000000 };

/* So many of TOKEN_END stand before and after the rest, so that looking around needs no test. */
enum { TOKEN_MARGIN = 4 };

typedef struct {
    Text text;
    Token *first;
    size_t count;
    bool is_cut;        /* the text has more than MOST_TOKENS, or memory ran out */
    bool out_of_memory; /* in any scan so far */
    bool is_prose;
    Token *grown;
    size_t capacity;
    Token few[64]; /* enough for nearly every answer */
} Tokens;

static inline void tokens_begin(Tokens *tokens) {
    tokens->grown = NULL;
    tokens->capacity = tokens->out_of_memory = 0;
}

/* In place of those of any earlier scan. */
void tokens_scan(Tokens *tokens, Text text, bool faces_ten);

/* Makes `end` the end of the array. */
void tokens_end_at(Tokens *tokens, Token *end);

void tokens_free(Tokens *tokens);

#endif
