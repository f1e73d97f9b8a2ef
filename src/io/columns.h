/* Decides which columns of a header, or keys of an object, hold which field. */
#ifndef IO_COLUMNS_H
#define IO_COLUMNS_H

#include "io/batch.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    size_t hand[MAX_CARDS]; /* one column, or one for each card */
    size_t hand_count;      /* 0 when these names are no header at all */
    size_t answer;
    size_t target;
    size_t rules;
    bool lacks_answer; /* though one is needed */
} Columns;

/* Fails, with the hand's columns still set, if a field has two columns or the answer has none. */
Status columns_find(const Text *names, size_t count, const BatchOptions *options, Columns *columns,
                    Error *error);

/* True when the hand is chosen by column number, so that a file needs no header. */
bool columns_are_numbered(const BatchOptions *options);

/* The failure for a header, or object, in which no hand was found. */
Status columns_refuse_no_hand(const BatchOptions *options, Error *error);

#endif
