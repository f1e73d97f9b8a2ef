#include "game/criteria.h"

#include "core/ranges.h"

const char *const LEVEL_NAMES[] = {"easy", "medium", "hard", NULL};

Status deck_and_sizes_read(Settings settings, Rules rules, int largest, bool is_one, Deck *deck,
                           unsigned *sizes, Error *error) {
    Setting named = setting_for(settings, "deck"), size = setting_for(settings, "size");
    *deck = *usual_deck(rules);
    if (named.text)
        TRY(deck_parse(text_of(named.text), deck, error));
    *sizes = deck_usual_sizes(deck, *sizes); /* tiles that are cut are still drawn in sixes */
    uint64_t highest = (uint64_t)deck->highest;
    TRY(setting_number(setting_for(settings, "max-card"), 1,
                       deck->kind == DECK_CARDS ? RANKS : HAND24_MAX_CARD, &highest, error));
    deck_cut(deck, (int)highest);
    *sizes = deck_usual_sizes(deck, *sizes);
    uint64_t one = (uint64_t)__builtin_ctz(*sizes);
    if (!is_one)
        return size.text ? sizes_parse(size.text, largest, sizes, error) : HAND24_OK;
    TRY(setting_number(size, MIN_CARDS, (uint64_t)largest, &one, error));
    *sizes = 1U << one;
    return HAND24_OK;
}

Status criteria_read(Settings settings, Criteria *criteria, Error *error) {
    Setting level = setting_for(settings, "level"),
            unsolvable = setting_for(settings, "unsolvable");
    int chosen = NO_LEVEL;
    TRY(settings_exclude(level, unsolvable, error));
    TRY(setting_number(setting_for(settings, "seed"), 0, UINT64_MAX, &criteria->seed, error));
    TRY(setting_choice(level, LEVEL_NAMES, &chosen, error));
    criteria->level = (Level)chosen;
    if (unsolvable.text)
        criteria->solvability = UNSOLVABLE_HAND;
    return HAND24_OK;
}
