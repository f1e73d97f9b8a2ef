/* Follows working from the hand, step by step. */
#ifndef CHECK_WORKING_H
#define CHECK_WORKING_H

#include "check/reading.h"

typedef struct {
    const Question *question;
    unsigned flags;
    size_t steps; /* the sound ones so far */
    int64_t lost_at;
    bool can_search; /* false past the limits of a position */
    Standings standings;
} Working;

void working_begin(Working *working, const Question *question, unsigned flags);

/*
 * Takes the steps in `judgement->answer`, under rules with brackets. False, with the blame, at the
 * first faulty one.
 */
bool working_take(Working *working, Judgement *judgement);

/* Judges what the working has made. */
void working_finish(const Working *working, Judgement *judgement);

#endif
