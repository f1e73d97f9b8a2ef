/*
 * Follows working from the hand, step by step. written.h finds the steps in the text, and reading.h
 * judges each. A step may have more than one sound reading, so the working may stand in several
 * positions at once.
 */
#ifndef CHECK_WORKING_H
#define CHECK_WORKING_H

#include "check/reading.h"

typedef struct {
    const Question *question;
    unsigned flags;
    size_t steps; /* the sound ones so far */
    int64_t lost_at;
    bool watches_for_loss;
    Standings standings;
} Working;

void working_begin(Working *working, const Question *question, unsigned flags);

/* Has `lost_at` kept up to date, at the cost of a search after each step. Past the limits of a
 * position it does nothing. */
void working_watch_for_loss(Working *working);

/*
 * Takes the steps in `judgement->answer`, under rules with brackets. False, with the blame, at the
 * first faulty one.
 */
bool working_take(Working *working, Judgement *judgement);

/* Judges what the working has made. */
void working_finish(const Working *working, Judgement *judgement);

#endif
