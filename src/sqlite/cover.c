#include "sqlite/cover.h"

size_t cover_find_rules(const Cover *cover, Rules rules) {
    size_t at = 0;
    while (at < cover->rules_count && cover->rules[at].rules != rules)
        at++;
    return at;
}

void cover_add_rules(Cover *cover, Rules rules, unsigned sizes) {
    if (cover_find_rules(cover, rules) == cover->rules_count && cover->rules_count < MOST_RULES)
        cover->rules[cover->rules_count++] = (CoveredRules){rules, rules_text(rules), sizes};
}

bool cover_needs_store(const Covering *covering, const Cover *asked) {
    return covering->way != COVER_BY_ARGUMENTS &&
           !(asked->rules_count && asked->sizes &&
             (asked->targets.count || covering->has_every_target));
}

static Status add_stored(const Covering *covering, Store *store, Cover *cover, Error *error) {
    size_t count;
    const Set *sets = store_sets(store, &count);
    for (size_t i = 0; i < count && !covering->has_every_target; i++) {
        cover_add_rules(cover, sets[i].rules, 0);
        cover->sizes |= 1U << sets[i].size;
        ranges_add(&cover->targets, sets[i].target);
    }
    const ReachSetName *names = NULL;
    if (covering->has_every_target)
        TRY(store_checked_reach_sets(store, &names, &count, error));
    for (size_t i = 0; names && i < count; i++) {
        cover_add_rules(cover, names[i].rules, 0);
        cover->sizes |= reach_set_is_of_tiles(names[i].rules) ? 0 : 1U << names[i].size;
    }
    return HAND24_OK;
}

unsigned cover_sizes(const Cover *cover, unsigned rules) {
    unsigned sizes = 0;
    for (size_t i = 0; i < cover->rules_count; i++)
        sizes |= rules >> i & 1 ? cover->rules[i].sizes : 0;
    return sizes;
}

unsigned cover_usual_sizes(const Cover *asked, const Cover *cover, Rules rules) {
    return asked->sizes ? asked->sizes
                        : deck_usual_sizes(cover_deck(cover, rules),
                                           cover->sizes ? cover->sizes : DEFAULT_SIZES);
}

Status cover_start(const Covering *covering, const Cover *asked, Store *store, Cover *cover,
                   Error *error) {
    cover->rules_count = cover->targets.count = cover->sizes = 0;
    cover->highest = covering->has_every_target ? STORED_TARGETS : 0;
    cover->has_deck = asked->has_deck;
    cover->deck = asked->deck;
    if (store)
        TRY(add_stored(covering, store, cover, error));
    if (asked->targets.count && !covering->has_every_target)
        cover->targets = asked->targets;
    int32_t highest_asked =
        asked->targets.count ? asked->targets.values[asked->targets.count - 1] : 0;
    if (cover->highest && covering->way == COVER_GROWS && highest_asked > cover->highest)
        cover->highest = highest_asked < HIGHEST_REACH ? highest_asked : HIGHEST_REACH;
    if (!cover->targets.count)
        ranges_add(&cover->targets, DEFAULT_TARGET);
    if (asked->rules_count) {
        memcpy(cover->rules, asked->rules, sizeof cover->rules);
        cover->rules_count = asked->rules_count;
    } else if (!cover->rules_count) {
        for (size_t i = 0; i < LISTED_RULES_COUNT + (size_t)covering->has_every_target; i++)
            cover_add_rules(cover, i < LISTED_RULES_COUNT ? LISTED_RULES[i] : HAND24_COUNTDOWN, 0);
    }
    for (size_t i = 0; i < cover->rules_count; i++)
        cover->rules[i].sizes = cover_usual_sizes(asked, cover, cover->rules[i].rules);
    return HAND24_OK;
}
