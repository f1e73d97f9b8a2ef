/*
 * Many tokens mean one thing in arithmetic and another in prose: `8:2` and `Step 8: 2`, `4!` and
 * `Done!`, `A+2` and "a win", "four plus two" and "four steps". This settles each by its
 * neighbours.
 */
#ifndef CHECK_TEXT_PROSE_H
#define CHECK_TEXT_PROSE_H

#include "check/text/tokens.h"

/* In place, and only once. It also drops layout, and a line end before an `=`. */
void tokens_read_as_prose(Tokens *tokens);

/* Tokens in a row that could belong to one expression. */
typedef struct {
    const Token *first;
    const Token *end; /* the same as `first` if there are none */
    bool is_arithmetic;
} Run;

Run run_at(const Token *first);

/* The first from `token` on that is arithmetic; or else an empty one at the end. */
Run next_arithmetic(const Token *token);

/* Whether there is more arithmetic besides an equation. */
bool looks_like_working(const Token *first);

#endif
