/*
 * The source for tables with a row for each question: the records of a batch file, or questions
 * that come one by one. A record that is no question, or cannot be answered, makes a bad row.
 */
#ifndef PIPELINE_QUESTIONS_H
#define PIPELINE_QUESTIONS_H

#include "check/judge.h"
#include "game/hint.h"
#include "pipeline/pipeline.h"
#include "read/batch.h"

typedef struct Asking Asking;

typedef struct {
    const int *columns;
    /* For a good row: sets the other cells, and calls question_emit. */
    Status (*answer)(Maker *maker, const Asking *asking, const BatchRow *row, Error *error);
} AnswerKind;

/* What is asked about each question. A kind reads the fields that concern it. */
struct Asking {
    const AnswerKind *kind;
    size_t limit; /* of solutions to list */
    bool fewest;
    int32_t within;
    int64_t effort;
    HintLevel hint_level;
    Span range;
    JudgeOptions judging;
    const Wording *wording;
    bool each; /* answer of a list has its own row */
};

/* Makes a row of the cells, with the question's own and its kept fields. */
void question_emit(Maker *maker, const BatchRow *row);

/* In a batch, bad input makes a bad row. Any other failure is passed on. */
Status question_refuse(Maker *maker, const BatchRow *row, Status status, const Error *error);

/* As pipeline_open and pipeline_add. `batch` is where the rows come from, or NULL. */
Status questions_open(const Asking *asking, const Batch *batch, Outlet *outlet, Pipeline **opened,
                      Error *error);
Status questions_add(Pipeline *pipeline, const BatchRow *row, Error *error);

/* Adds all that the batch still has. */
Status questions_add_batch(Pipeline *pipeline, Batch *batch, Error *error);

#endif
