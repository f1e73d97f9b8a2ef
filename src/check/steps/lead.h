/* The words that lead up to numbers or arithmetic, and so say what those are meant to be. */
#ifndef CHECK_STEPS_LEAD_H
#define CHECK_STEPS_LEAD_H

#include "check/text/vocabulary.h"

/* Since the clause began, or since its last numbers. Starts as all zeros. */
typedef struct {
    unsigned roles;
    const Token *last; /* that says anything; or NULL */
    const Token *last_word;
    bool is_about_others;
    bool in_brackets;  /* as in `(left 4 6)` */
    bool follows_step; /* in the same sentence */
} Lead;

void lead_add(Lead *lead, const Token *token);

/* The last word names a list, as "left" and "numbers" do. */
bool lead_names_list(const Lead *lead);

/* Whether what starts with `first` is given as the answer: "the answer is 24", `\boxed{24}`. */
bool lead_announces(const Lead *lead, const Token *first);

#endif
