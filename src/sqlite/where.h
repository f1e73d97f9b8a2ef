/* Keeps the hands of a selection that meet a condition in SQL, on the columns of `hands`. */
#ifndef SQLITE_WHERE_H
#define SQLITE_WHERE_H

#include "game/selection.h"
#include "sqlite/query.h"

typedef struct {
    const char *name; /* as messages call the condition */
    const char *condition;
    const Ranges *targets; /* if the selection's is only one of several; else NULL */
    const char *database;  /* that the engine looks hands up in; or NULL */
} Where;

/* The sieve of a Selection, which takes a Where. */
Status where_sift(const void *shared, Selection *selection, Engine *engine, Error *error);

#endif
