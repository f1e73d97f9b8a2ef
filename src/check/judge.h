/*
 * Judges an answer to a question. An answer is an expression, working in steps, or a claim that
 * there is no solution, and may stand inside a longer reply. The first fault decides the verdict:
 * syntax comes first, then the cards, and only then the value.
 */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/steps/working.h"
#include "engine/engine.h"

enum { MOST_WITHIN = 1000000000 };

typedef struct {
    unsigned flags;     /* those of hand24_check */
    const char *marker; /* the only one that extraction heeds; or NULL */
    int64_t within;     /* a value that misses by at most this is near */
    Standing *standing; /* where working starts, as for working_judge; or NULL */
} JudgeOptions;

/* Fails for options that are out of range, or do not go together. */
Status judge_check_options(JudgeOptions options, Error *error);

/*
 * Only a claim of "no solution" uses `engine`. One that no search can settle
 * is HAND24_BAD_INPUT, and so is working under rules without brackets.
 */
Status judge_answer(Engine *engine, const Question *question, Text answer, JudgeOptions options,
                    Judgement *judgement, Error *error);

/* For working that has been judged, while its text still exists. See working_lost_at. */
Status judge_lost_at(const Question *question, unsigned flags, const Judgement *judgement,
                     int64_t *lost_at, Error *error);

#endif
