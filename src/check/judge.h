/* Judges an answer: syntax first, then the cards, and only then the value. */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "engine/engine.h"

typedef hand24_verdict Verdict;

enum { VERDICT_COUNT = HAND24_WRONG_VALUE + 1 };

typedef struct {
    Verdict verdict;
    FractionText value; /* empty unless the answer was worked out */
    char reason[512];   /* empty when it is correct */
    Text answer;        /* the part of the given text that was judged */
} Judgement;

typedef struct {
    unsigned flags;     /* HAND24_FACES_TEN and HAND24_EXTRACT */
    const char *marker; /* the only one that extraction heeds; or NULL */
} JudgeOptions;

/* Only claims of "no solution" use `engine`. */
Status judge_answer(Engine *engine, const Puzzle *puzzle, Text answer, JudgeOptions options,
                    Judgement *judgement, Error *error);

const char *verdict_name(Verdict verdict);

#endif
