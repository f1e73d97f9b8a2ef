/* How the game stands after the steps so far, and what can be asked of that. */
#ifndef CHECK_STEPS_PLAY_H
#define CHECK_STEPS_PLAY_H

#include "check/steps/history.h"
#include "check/steps/truth.h"

/*
 * Limits on history_size. Past the first, a search takes each step from one position only, and so
 * can still find a solution but no longer rule one out.
 */
enum { WIDE_SEARCH_SIZE = 3000000, MAX_HISTORY_SIZE = 5000000 };

typedef struct {
    const Question *question;
    unsigned flags;
    History history; /* the first position is the hand */
    size_t steps;
    Index first_live;  /* in plain working, the positions from here on are in play */
    bool is_partial;   /* some that it could have reached were left out */
    bool has_complete; /* in a search, some step has completed the hand */
    Fraction nearest;  /* to the target, of the values that did */
    Reader reader;
} Play;

static inline bool play_is_search(const Play *play) {
    return play->flags & HAND24_BACKTRACK;
}

/* In plain working: whether the game may end at this position, and whether it is then won. */
bool play_is_complete(const Play *play, Index state);
bool play_is_won(const Play *play, Index state);

/* Whether the target has been made, in plain working or a search. */
bool play_has_won(const Play *play);

/* Whether it has been made, or some position in play has just one number. */
bool play_is_over(const Play *play);

/* Notes the value of a step that completes the hand in a search. */
void play_note_complete(Play *play, Fraction value);

/*
 * The shortest chain of positions that has all which hold `used` and the items of `list`, but for
 * an item that is `made`. NO_INDEX if they name no value that is known. `made` may be NULL.
 */
Index play_rarest_holder(const Play *play, const Holding *used, const NumberList *list,
                         const Fraction *made);

/*
 * Whether a list that is not that of a new step is true of a position in play; else it is blamed.
 * In a search, and after a step that is said again, any position that was reached will do.
 */
bool play_has_list(Play *play, Judgement *judgement);

#endif
