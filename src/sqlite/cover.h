/*
 * Which puzzles a table has rows for. That is settled once for a statement, before any plan has a
 * say: by what the user has asked for, else by what the database holds, and then by heeding.h.
 */
#ifndef SQLITE_COVER_H
#define SQLITE_COVER_H

#include "core/deck.h"
#include "core/ranges.h"
#include "store/store.h"

enum { MOST_RULES = 32 }; /* more than can list solutions */

typedef struct {
    Rules rules;
    RulesText name;
    unsigned sizes; /* bit n stands for size n */
} CoveredRules;

/* As a request, it has zeros for what is not asked. */
typedef struct {
    CoveredRules rules[MOST_RULES];
    size_t rules_count;
    unsigned sizes;  /* of a request; else those that the database holds */
    int32_t highest; /* in a table of every target; else 0 */
    bool has_deck;   /* or else all rules have their usual one */
    Deck deck;
    Ranges targets; /* a table of every target has just one, which means nothing */
} Cover;

static inline const Deck *cover_deck(const Cover *cover, Rules rules) {
    return cover->has_deck ? &cover->deck : usual_deck(rules);
}

void cover_add_rules(Cover *cover, Rules rules, unsigned sizes);

/* Their place, or the count. */
size_t cover_find_rules(const Cover *cover, Rules rules);

/* Those that any of these rules have, which are given as bits of their places. */
unsigned cover_sizes(const Cover *cover, unsigned rules);

/* The sizes that these rules get, unless the statement names others. */
unsigned cover_usual_sizes(const Cover *asked, const Cover *cover, Rules rules);

/* How a table comes by its cover. */
typedef struct {
    const char *table;
    const char *option; /* what comes before a key to make its option; or NULL if it has none */
    bool has_hand;      /* as a column */
    bool has_every_target;
    enum {
        COVER_GROWS,
        COVER_STAYS,
        COVER_BY_ARGUMENTS /* and only `highest` is settled here */
    } way;
} Covering;

/* Whether cover_start has any use for a store. */
bool cover_needs_store(const Covering *covering, const Cover *asked);

/* With no store, or one that has no such rows, it goes by the default database. */
Status cover_start(const Covering *covering, const Cover *asked, Store *store, Cover *cover,
                   Error *error);

#endif
