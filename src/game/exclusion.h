/*
 * A list of hands to leave out. One that is misread leaks into a data set unseen, so this says what
 * it has read, and refuses a list that can match nothing or whose reading is in doubt.
 *
 * A row that gives no target has two readings: `15 44 79 50` may be four numbers, or three and
 * their target. Unless the user chooses, both are left out.
 */
#ifndef GAME_EXCLUSION_H
#define GAME_EXCLUSION_H

#include "core/cards.h"
#include "core/deck.h"

/* What one reading of the list held. */
typedef struct {
    size_t hands;
    size_t of_size[MAX_NUMBERS + 1];
    size_t matches;
    Cards first;
} HandsRead;

/* Starts as all zeros but for the first five. */
typedef struct {
    /* Takes one hand. `*matters` is false if it could not have been chosen. */
    Status (*exclude)(void *state, const Cards *cards, bool *matters, Error *error);
    void *state;
    /* For an export or a deal, which must not lose hands to a wrong reading; else NULL. */
    const Deck *whole_deck;
    bool faces_are_ten;
    const char *name; /* of the list */

    HandsRead whole;
    HandsRead without_last;
    size_t rows;
    size_t ending_in_target;
    bool has_courts;
    /* Rows whose first number is above that of the row before, one above, or their count or 24. */
    size_t rising;
    size_t counting_up;
    size_t heading;
    int64_t first_number;
} Exclusion;

/* One row, in the order in which it is written. One of its readings may have no cards. */
Status exclusion_add(Exclusion *exclusion, const Cards *whole, const Cards *without_last,
                     bool ends_in_its_target, Error *error);

/* How a door spells the ways out of a doubt. */
typedef struct {
    const char *say_last; /* whether the last number is a target */
    const char *drop_first;
    const char *reread;
} ExclusionAdvice;

/* After the last row. Unless it fails, `note` is told what has been read. */
Status exclusion_finish(const Exclusion *exclusion, const ExclusionAdvice *advice,
                        void (*note)(void *context, const char *line), void *context, Error *error);

#endif
