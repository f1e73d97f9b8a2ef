/*
 * Judges a list of answers to one question. The list is correct when each answer is. Under
 * HAND24_STEPS it may instead be the lines of one working, as hand24 itself writes steps in JSON.
 * The first item that holds a step tells which: a whole working uses up the hand, and a line does
 * not.
 */
#ifndef CHECK_ANSWER_LIST_H
#define CHECK_ANSWER_LIST_H

#include "check/judge.h"

/* Starts as all zeros, and is reused from list to list. Free `lines`. */
typedef struct {
    Judgement judgement; /* on the first answer that is not correct, or else the last */
    size_t item;         /* which that is, from 1; or 0 if the list was one working */
    char *lines;         /* that working */
    size_t capacity;
} ListJudgement;

/* As judge_answer. `count` is at least 1. */
Status judge_list(Engine *engine, const Question *question, const Text *items, size_t count,
                  JudgeOptions options, ListJudgement *found, Error *error);

#endif
