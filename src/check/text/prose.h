/*
 * Many tokens mean one thing in arithmetic and another in prose: `8:2` and `Step 8: 2`, `4!` and
 * `Done!`, `A+2` and "a win", "four plus two" and "four steps". This settles each by its
 * neighbours.
 */
#ifndef CHECK_TEXT_PROSE_H
#define CHECK_TEXT_PROSE_H

#include "check/text/tokens.h"
#include "core/question.h"

/* In place, and only once. It also drops layout, and a line end before an `=`. */
void tokens_read_as_prose(Tokens *tokens, const Question *question);

static inline void tokens_scan_prose(Tokens *tokens, Text text, const Question *question,
                                     bool faces_ten) {
    tokens_scan(tokens, text, faces_ten);
    tokens_read_as_prose(tokens, question);
}

/* Tokens in a row that could belong to one expression. */
typedef struct {
    const Token *first;
    const Token *end; /* the same as `first` if there are none */
    bool is_arithmetic;
} Run;

Run run_at(const Token *first);

/* The first from `token` on that is arithmetic; or else an empty one at the end. */
Run next_arithmetic(const Token *token);

#endif
