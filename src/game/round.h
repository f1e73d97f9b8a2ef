/*
 * One hand in play: the steps so far, hints, undo, and what the hand is still worth. The terminal
 * and the page only pass on what the player does, and show what comes of it.
 */
#ifndef GAME_ROUND_H
#define GAME_ROUND_H

#include "check/steps/working.h"
#include "game/hint.h"

enum { FULL_POINTS = 10, HINT_PRICE = 4 };

/* How the two front ends differ. */
typedef struct {
    int mistake_price;
    /* A last step that misses the target is made, and the player has to undo it. */
    bool allows_dead_ends;
    bool second_hint_gives_up;
} RoundTerms;

/* Typing an answer is a considered try, and tapping cards is playing around with them. */
#define TERMS_FOR_TYPING ((RoundTerms){.mistake_price = 1, .second_hint_gives_up = true})
#define TERMS_FOR_TAPPING ((RoundTerms){.allows_dead_ends = true})

typedef enum { ROUND_OPEN, ROUND_WON, ROUND_GIVEN_UP } RoundOutcome;

typedef struct {
    Question question;
    RoundTerms terms;
    RoundOutcome outcome;
    int worth;                      /* in points, if it is won now */
    bool hinted;                    /* since the last step or undo */
    uint64_t paid_for[FULL_POINTS]; /* hashes of the positions whose hints have cost points */
    size_t paid_count;
    Standing history[MAX_POSITION]; /* the start, and what each line since has led to */
    size_t depth;                   /* the index of the present one */
} Round;

/* The question must be within the limits of a position. */
void round_begin(Round *round, const Question *question, RoundTerms terms);

const Standing *round_standing(const Round *round);

/* Without brackets a step cannot be taken on its own, so only whole answers count. */
bool round_takes_steps(const Round *round);

/*
 * Takes one or more steps, a whole answer, or a claim that there is none. `*taken` says whether the
 * round has moved on or been won. `judgement` has the verdict on all that has been made so far.
 */
Status round_play(Round *round, Engine *engine, Text line, Judgement *judgement, bool *taken,
                  Error *error);

void round_undo(Round *round);

/* What a hint would cost now. Each position's is paid for once. */
int round_hint_price(const Round *round);
void round_ask_hint(Round *round);

void round_give_up(Round *round);

/* The way on from here, for a round that takes steps. */
Status round_plan(const Round *round, Plan *plan, Error *error);

#endif
