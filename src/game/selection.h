/*
 * Chooses among all hands of ranks 1 to 13: by size, solvability and level, and at random. It goes
 * in two steps, so that a door can drop hands between them by filters of its own, such as a file or
 * SQL.
 */
#ifndef GAME_SELECTION_H
#define GAME_SELECTION_H

#include "base/setting.h"
#include "engine/engine.h"

typedef enum { ANY_HAND, SOLVABLE_HAND, UNSOLVABLE_HAND } Solvability;

/* Each is a third of the solvable hands. */
typedef enum { NO_LEVEL = -1, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;
extern const char *const LEVEL_NAMES[LEVEL_COUNT + 1];

typedef struct {
    Rules rules;
    int32_t target;
    unsigned sizes; /* bit n stands for size n */
    int max_card;
    Solvability solvability;
    Level level;
    bool from_one_deck;
    uint64_t wanted; /* 0 for all, and then nothing is shuffled */
    uint64_t sheets; /* that `wanted` is shared among; 0 is as 1 */
    bool ramp;       /* each sheet goes from easy to hard */
    uint64_t seed;
} Criteria;

typedef struct {
    uint32_t number; /* of the hand */
    bool dropped;
    uint64_t sort_key;
} Pick;

/* Starts as all zeros but for the criteria. Free `picks`. */
typedef struct {
    Criteria criteria;
    Pick *picks;
    size_t count;
    size_t capacity;
} Selection;

/* Reads max-card, seed, level and unsolvable, which deals and exports share. */
Status criteria_read(Settings settings, Criteria *criteria, Error *error);

/* Lists the hands of the right sizes and ranks. The caller may then drop some. */
Status selection_begin(Selection *selection, Error *error);

/* Between the two steps: the pick for this hand, or NULL. */
Pick *selection_find(const Selection *selection, const Hand *hand);

/* Between the two steps: leaves these cards out. False if they could not have been chosen. */
bool selection_drop(Selection *selection, const Cards *cards);

/* Applies the other criteria. There may be fewer hands than were wanted. */
Status selection_finish(Selection *selection, Engine *engine, Error *error);

/* Undoes the shuffle: by size, then by cards. */
void selection_sort(Selection *selection);

static inline size_t selection_sheet_size(const Selection *selection) {
    const Criteria *criteria = &selection->criteria;
    return (size_t)(criteria->wanted / (criteria->sheets ? criteria->sheets : 1));
}

static inline Puzzle selected_puzzle(const Selection *selection, size_t at) {
    return (Puzzle){hand_from_number(selection->picks[at].number), selection->criteria.rules,
                    selection->criteria.target};
}

#endif
