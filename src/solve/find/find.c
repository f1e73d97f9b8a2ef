#include "solve/find/find.h"

#include "solve/find/long.h"
#include "solve/find/signs.h"

#include <stdlib.h>

/*
 * Hands of up to the first size get their simplest solution, and past the second get random tries.
 */
enum { MOST_SIMPLEST = 5, MOST_ALWAYS_SEARCHED = 8 };

typedef struct {
    const Question *question;
    Effort *effort;
    Tables tables;
    Goal goal; /* what would be better than all that has been found */
    FindResult *found;
    uint64_t tries;
} Finder;

const char *outcome_name(hand24_outcome outcome) {
    return outcome == HAND24_UNKNOWN ? "unknown" : "no solution";
}

Status find_check_rules(Rules rules, Error *error) {
    return rules_allow_brackets(rules)
               ? HAND24_OK
               : REFUSE(error, SAY_FIND_NEEDS_BRACKETS, rules_text(rules).text);
}

static bool is_over(const Finder *finder) {
    return finder->goal.low > finder->goal.high || finder->effort->left < 0 ||
           finder->tables.out_of_memory;
}

/* From now on only a nearer value will do, or a lower one that is as near. */
static void note_hit(Finder *finder) {
    int64_t target = finder->question->target, value = formula_value(&finder->found->formula);
    int64_t distance = llabs(value - target), low, high;
    finder->found->outcome = HAND24_FOUND;
    if (!__builtin_sub_overflow(target, distance - (value <= target), &low) &&
        low > finder->goal.low)
        finder->goal.low = low;
    if (!__builtin_add_overflow(target, distance - 1, &high) && high < finder->goal.high)
        finder->goal.high = high;
}

/*
 * Each part of this size, or the whole hand. A part is searched again while it improves the find.
 */
static void search_parts(Finder *finder, int size, bool wants_simplest) {
    Tables *tables = &finder->tables;
    Formula *hit = &finder->found->formula;
    for (Subset part = 1; part <= tables_whole_hand(tables) && !is_over(finder); part++) {
        if (tables->parts[part].size != size || !tables_use_part(tables, part))
            continue;
        while (!is_over(finder) && search_for(tables, part, finder->goal, hit)) {
            if (!wants_simplest || formula_extras(hit) <= 1) {
                note_hit(finder);
            } else {
                finder->found->outcome = HAND24_FOUND;
                finder->goal.most_extras = formula_extras(hit) - 1;
            }
        }
    }
}

/*
 * If the order is free, swapping the sides of a subtraction does all that a negative value could.
 * So half of the values need not be made, unless one could be an exponent or is wanted.
 */
static Rules without_needless_signs(Rules rules, const Goal *goal) {
    bool needs_signs = rules_keep_order(rules) || rules_allow(rules, OP_POWER) || goal->low < 0;
    return needs_signs ? rules : (Rules)(rules | HAND24_NO_NEGATIVE);
}

/* The parts with `least` to `most` cards, under ever freer rules. False if it could not finish. */
static bool search_in_stages(Finder *finder, int least, int most, bool wants_simplest) {
    Rules rules = finder->question->rules;
    const Rules stages[] = {rules_simplest(rules),
                            without_needless_signs(rules_without_extras(rules), &finder->goal),
                            without_needless_signs(rules, &finder->goal)};
    for (size_t i = 0; i < COUNT_OF(stages) && !is_over(finder); i++) {
        if (i > 0 && stages[i] == stages[i - 1])
            continue;
        tables_begin(&finder->tables, &finder->question->cards, stages[i], false, finder->effort);
        for (int size = least; size <= most; size++)
            search_parts(finder, size, wants_simplest);
    }
    return !tables_have_stopped(&finder->tables) && !finder->tables.has_gaps;
}

static bool search_completely(Finder *finder) {
    const Question *question = finder->question;
    int size = (int)question->cards.count;
    int least = rules_let_cards_go_unused(question->rules) ? 1 : size;
    if (size > MOST_SIMPLEST || finder->goal.low < finder->goal.high)
        return search_in_stages(finder, least, size, false);
    bool is_complete = true;
    for (; least <= size && finder->found->outcome != HAND24_FOUND; least++)
        is_complete &= search_in_stages(finder, least, least, true);
    return is_complete;
}

/* Only a try for the target itself can take numbers off it, so every other try is one. */
static void try_at_random(Finder *finder, int64_t effort_to_keep) {
    int64_t target = finder->question->target;
    while (!is_over(finder) && finder->effort->left > effort_to_keep) {
        uint64_t tries = finder->tries++;
        bool is_span = finder->goal.low < finder->goal.high;
        Goal goal = is_span && tries % 2 ? finder->goal : (Goal){target, target, ANY_EXTRAS};
        if (try_long_hand(&finder->tables, finder->question, goal, is_span ? tries / 2 : tries,
                          finder->effort, &finder->found->formula))
            note_hit(finder);
    }
}

static void run(Finder *finder) {
    enum { SHARE_OF_FIRST_TRIES = 512, SHARE_OF_SIGNS = 4 };
    const Question *question = finder->question;
    size_t size = question->cards.count;
    int64_t effort = finder->effort->left;
    if (finder->goal.high < 0 && !rules_allow_negatives(question->rules))
        return;
    if (size > MOST_ALWAYS_SEARCHED) {
        try_at_random(finder, effort - effort / SHARE_OF_FIRST_TRIES);
        if (!is_over(finder) &&
            try_signs(question, effort / SHARE_OF_SIGNS, finder->effort, &finder->found->formula))
            note_hit(finder);
    }
    if (size > MOST_SEARCHED)
        try_at_random(finder, 0);
    bool is_complete = size <= MOST_SEARCHED && !is_over(finder) && search_completely(finder);
    if (!is_complete && finder->found->outcome == HAND24_NO_SOLUTION)
        finder->found->outcome = HAND24_UNKNOWN;
}

Status find_nearest(const Question *question, int64_t low, int64_t high, Effort *effort,
                    FindResult *found, Error *error) {
    TRY(find_check_rules(question->rules, error));
    Finder finder = {question, effort, .goal = {low, high, ANY_EXTRAS}, found};
    found->outcome = HAND24_NO_SOLUTION;
    run(&finder);
    bool out_of_memory = finder.tables.out_of_memory;
    tables_free(&finder.tables);
    return out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}

Status find_one(const Question *question, int64_t within, Effort *effort, FindResult *found,
                Error *error) {
    int64_t target = question->target;
    int64_t low = target < -INT64_MAX + within ? -INT64_MAX : target - within;
    int64_t high = target > INT64_MAX - within ? INT64_MAX : target + within;
    TRY(find_nearest(question, low, high, effort, found, error));
    if (within == 0 || found->outcome != HAND24_FOUND || question->cards.count > MOST_SIMPLEST)
        return HAND24_OK;
    /* The first way to the nearest number need not be the simplest. */
    Question nearest = *question;
    nearest.target = formula_value(&found->formula);
    FindResult simplest;
    TRY(find_one(&nearest, 0, effort, &simplest, error));
    if (simplest.outcome == HAND24_FOUND)
        *found = simplest;
    return HAND24_OK;
}
