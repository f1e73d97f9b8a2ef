/* Constant expressions in the text of a statement, such as `6 * 6` or `hand24_key('8 3')`. */
#ifndef SQLITE_CONSTANTS_H
#define SQLITE_CONSTANTS_H

#include "sqlite/mentions.h"

typedef enum {
    NO_CONSTANT,
    CONSTANT_OF_NO_USE, /* NULL, or text where a number should be */
    CONSTANT_TAKEN
} Constancy;

/* `db` works it out, and the mention takes the value. */
Status constant_read(sqlite3 *db, const SqlText *text, SqlPart operand, Mention *mention,
                     Constancy *constancy, Error *error);

/* For the result of a query that a table runs itself. Only two kinds of failure stop the table. */
static inline Status stop_for(int code, Error *error) {
    return code == SQLITE_NOMEM       ? NO_MEMORY(error)
           : code == SQLITE_INTERRUPT ? FAIL(error, HAND24_STOPPED, "interrupted")
                                      : HAND24_OK;
}

#endif
