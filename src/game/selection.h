/*
 * Chooses among all hands of a deck: by size, solvability and level, and at random. It goes in two
 * steps, so that a door can drop hands between them, such as those of a file. A deck may have 10^8
 * hands, so it keeps just a bit for each, and a Pick for those that it draws.
 */
#ifndef GAME_SELECTION_H
#define GAME_SELECTION_H

#include "core/hand_list.h"
#include "engine/engine.h"
#include "game/criteria.h"
#include "game/exclusion.h"

#include <stdatomic.h>

typedef struct {
    uint64_t sort_key;
    uint32_t number; /* in the list of hands */
    int32_t target;  /* 0 if the hand does not fit */
} Pick;

typedef struct Selection Selection;

/* Starts as all zeros but for the criteria and what may be NULL. */
struct Selection {
    Criteria criteria;
    /* A door's own test, such as SQL. It drops the hands that fail, of those that are left. */
    Status (*sieve)(const void *context, Selection *selection, Engine *engine, Error *error);
    const void *sieve_context;
    void (*watch)(void *watcher, size_t done, size_t total); /* for long passes */
    void *watcher;
    const atomic_bool *stopped; /* by any thread */

    HandList hands;
    uint64_t *dropped; /* a bit for each of them */
    Pick *picks;       /* in the order of the draw */
    size_t count;
    size_t capacity;
    bool has_level;
};

/* Numbers the hands. The caller may then drop some. Free the selection even if this fails. */
Status selection_begin(Selection *selection, Error *error);
void selection_free(Selection *selection);

/* Between the two steps: the same choice, to go on with under another target. Free it too. */
Status selection_copy(const Selection *selection, int32_t target, Selection *copy, Error *error);

/* Tells the watcher, and fails with HAND24_STOPPED if the choice is no longer wanted. */
Status selection_go_on(const Selection *selection, size_t done, size_t total, Error *error);

/* Between the two steps: leaves these cards out. False if they could not have been chosen. */
bool selection_drop(Selection *selection, const Cards *cards);

/* The same for a whole list. */
Exclusion selection_exclusion(Selection *selection);

/* Or the other way round: mark some hands by their numbers, and keep only those. It frees the
 * marks. */
Status selection_new_marks(const Selection *selection, uint64_t **marks, Error *error);
void selection_mark(const Selection *selection, uint64_t *marks, int64_t number);
void selection_keep_marked(Selection *selection, uint64_t *marks);

/*
 * Keeps the third of the remaining hands that has the level, if one is asked for. It is done once,
 * at the latest by selection_finish. Hands that are dropped afterwards do not move its bounds.
 */
Status selection_keep_level(Selection *selection, Engine *engine, Error *error);

/*
 * Applies the other criteria, on all of the engine's workers. If some hands are wanted, it draws
 * them, or as many as there are, and drops the rest.
 */
Status selection_finish(Selection *selection, Engine *engine, Error *error);

/* After that: true, with words for it, if fewer hands exist than were wanted. */
bool selection_falls_short(const Selection *selection, Buffer *words);

/* Starts as all zeros. */
typedef struct {
    Hand hand;
    uint32_t passed; /* how many hands of the list, this one included */
} Walk;

/* Goes through the hands that have not been dropped, by size and then by cards. */
bool selection_next(const Selection *selection, Walk *walk);
size_t selection_count_left(const Selection *selection);

static inline size_t selection_sheet_size(const Selection *selection) {
    const Criteria *criteria = &selection->criteria;
    return (size_t)(criteria->wanted / (criteria->sheets ? criteria->sheets : 1));
}

static inline Puzzle selected_puzzle(const Selection *selection, size_t at) {
    const Pick *pick = &selection->picks[at];
    return (Puzzle){hand_list_at(&selection->hands, pick->number), selection->criteria.rules,
                    pick->target};
}

#endif
