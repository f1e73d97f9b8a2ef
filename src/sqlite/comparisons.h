/* Reads what one key is compared with, as mentions if that is constant, and else as links. */
#ifndef SQLITE_COMPARISONS_H
#define SQLITE_COMPARISONS_H

#include "sqlite/mentions.h"

typedef struct {
    sqlite3 *db; /* works the constants out */
    Mentions *mentions;
    const SqlText *text;
    Error *error;
    Status status;
    Mention column;     /* with `is_filter` if a condition here could be one */
    SqlPart written;    /* the key, or a NATURAL */
    bool differs;       /* the comparison at hand is <> or NOT IN */
    bool is_understood; /* its condition says no more than what has been added for it */
} Comparing;

/* The caller sets all but the last two. */
void comparison_read(Comparing *reader);

#endif
