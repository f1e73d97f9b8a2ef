/*
 * A request for hands to play or to print. The command line and the page read it from their
 * settings with the same function, and a worksheet prints it again as the command that repeats it.
 */
#ifndef GAME_DEAL_H
#define GAME_DEAL_H

#include "game/selection.h"

enum { MAX_SHEETS = 1000, MAX_EXCLUDES = 64 };

/* Starts as all zeros but for the criteria's rules, seed and number wanted. */
typedef struct {
    Selection selection; /* the door chooses the hands, as selection.h describes */
    const char *title;   /* or NULL */
    const Language *language;
    bool all_solutions;
    const char *code;    /* that makes the same worksheet again on the page; or NULL */
    bool has_no_command; /* the hands were chosen in a way that the command line lacks */

    /* For the command alone: the door applies its filters itself. */
    Settings settings;
    const char *const *excluded_files;
    size_t excluded_file_count;
} Deal;

/* The seed and the number of hands stay as they are, unless the settings give them. */
Status deal_read(Settings settings, Deal *deal, Error *error);

static inline bool deal_has_own_targets(const Deal *deal) {
    return span_size(deal->selection.criteria.targets) > 1;
}

/* The number to make; or, if each hand has its own, words for that. */
Buffer deal_target_text(const Deal *deal);

/* Hands `take` each argument of `hand24` that makes the same worksheet again. */
void deal_as_command(const Deal *deal, void (*take)(void *context, const char *word),
                     void *context);

#endif
