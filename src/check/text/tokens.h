/*
 * The one scanner: it splits an answer into an array of tokens, in all the notations that people
 * and models use. A token is what it would be in a bare expression; prose.h looks at its
 * neighbours.
 */
#ifndef CHECK_TEXT_TOKENS_H
#define CHECK_TEXT_TOKENS_H

#include "check/text/token.h"
#include "core/question.h"

enum { MOST_TOKENS = 2000000 };

/* So many of TOKEN_END stand before and after the rest, so that looking around needs no test. */
enum { TOKEN_MARGIN = 4 };

typedef struct {
    const Question *question; /* that the text answers */
    unsigned flags;           /* of hand24_check */
    size_t answer_at;         /* where a marker has pointed out a final number; or SIZE_MAX */
    Text text;
    Token *first;
    size_t count;
    bool is_cut;        /* the text has more than MOST_TOKENS, or memory ran out */
    bool out_of_memory; /* in any scan so far */
    Token *grown;
    size_t capacity;
    Token few[64]; /* enough for nearly every answer */
} Tokens;

static inline void tokens_begin(Tokens *tokens, const Question *question, unsigned flags) {
    tokens->question = question;
    tokens->flags = flags;
    tokens->answer_at = SIZE_MAX;
    tokens->grown = NULL;
    tokens->capacity = tokens->out_of_memory = 0;
}

/* In place of those of any earlier scan. */
void tokens_scan(Tokens *tokens, Text text);

/* Makes `end` the end of the array. */
void tokens_end_at(Tokens *tokens, Token *end);

/* Gives `status`, unless memory ran out. */
Status tokens_free(Tokens *tokens, Status status, Error *error);

#endif
