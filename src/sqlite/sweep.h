/*
 * Goes along a route, and answers a puzzle only once the cursor asks. It then answers some that
 * follow as well, on all cores: ever more while those get used, and fewer where they are passed
 * over. No thread outlives a call.
 */
#ifndef SQLITE_SWEEP_H
#define SQLITE_SWEEP_H

#include "sqlite/route.h"

typedef struct {
    Result result;  /* comes with just its puzzle */
    uint64_t *bits; /* of targets, for the work to allocate */
} Answer;

/* For any thread. */
typedef Status AnswerWork(const void *table, Engine *engine, Answer *answer, Error *error);

/* Starts as all zeros. */
typedef struct {
    Route route;
    Place place;
    uint64_t *steps;  /* for it to count in; or NULL */
    AnswerWork *work; /* that has made the answers */
    Answer *answers;
    size_t capacity;
    size_t count;
    size_t at; /* of this place's, which may be past the last */
    size_t used;
    bool has_used_this;
} Sweep;

/* Goes back to before the first puzzle. */
void sweep_rewind(Sweep *sweep);
void sweep_free(Sweep *sweep);

/* False after the last. */
bool sweep_next(Sweep *sweep);

/* It lasts until the next call of any of these. An interrupted query gets HAND24_STOPPED. */
Status sweep_answer(Sweep *sweep, const Cursor *cursor, AnswerWork *work, const Answer **answer,
                    Error *error);

#endif
