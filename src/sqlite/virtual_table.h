/*
 * Turns a TableKind into a virtual table for SQLite. This is what all our tables have in common:
 * telling the query planner which columns they can be given, and the life of a cursor.
 */
#ifndef SQLITE_VIRTUAL_TABLE_H
#define SQLITE_VIRTUAL_TABLE_H

#include "sqlite/session.h"

#include <stddef.h>

enum { MAX_INPUTS = 7, NO_ALIAS = -1 };

/* A column whose value the table can be told. */
typedef struct {
    int column;
    /* An argument chooses the rows. A filter or a bound only saves work: SQLite tests it again. */
    enum {
        UNUSED_INPUT,
        REQUIRED_ARGUMENT,
        OPTIONAL_ARGUMENT,
        FILTER,
        LOWER_BOUND,
        UPPER_BOUND
    } role;
    int alias;      /* a visible column that can stand in for a required argument */
    double divides; /* the number of rows by this */
} Input;

#define REQUIRED(column, alias)                                                                    \
    { column, REQUIRED_ARGUMENT, alias, 1 }
#define OPTIONAL(column)                                                                           \
    { column, OPTIONAL_ARGUMENT, NO_ALIAS, 1 }
#define NARROWS(column, divides)                                                                   \
    { column, FILTER, NO_ALIAS, divides }

/* Three inputs, for cursor_targets. */
#define NARROWS_TARGET(column)                                                                     \
    NARROWS(column, 10), {column, LOWER_BOUND, NO_ALIAS, 2}, {                                     \
        column, UPPER_BOUND, NO_ALIAS, 2                                                           \
    }

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3 *db;
    Engine *engine;
    sqlite3_value *inputs[MAX_INPUTS]; /* NULL pointers for those not given */
    const char *order;                 /* that the table has agreed to; or NULL */
    int code;                          /* SQLITE_ROW, or how it ended */
    Error error;                       /* for SQLITE_ERROR */
    /* SQLite drops rows with equal ids under OR, so they differ between arguments too. */
    uint64_t row_id;
    void *state; /* the table's own, which starts as all zeros */
} Cursor;

typedef struct {
    const char *name;
    const char *columns; /* arguments have names that no user's column is likely to have */
    const char *usage;   /* for when a required argument is missing */
    double rows;
    Input inputs[MAX_INPUTS];
    size_t state_size;
    /* These return SQLITE_ROW, SQLITE_DONE or a failure. */
    int (*start)(Cursor *cursor);
    int (*next)(Cursor *cursor);
    Status (*column)(Cursor *cursor, sqlite3_context *cell, int column);
    void (*release)(void *state); /* or NULL */
    /*
     * True, with a note of it, if the rows can come in the plan's order, which spares a sort; or
     * NULL.
     */
    bool (*can_order)(sqlite3_index_info *plan, Buffer *order);
} TableKind;

int register_table(sqlite3 *db, Session *session, const TableKind *kind);

/* The targets up to 1000 that the inputs from `first` on, those of NARROWS_TARGET, may let pass. */
Span cursor_targets(const Cursor *cursor, int first);

static inline int row_unless_failed(Status status) {
    return status == HAND24_OK          ? SQLITE_ROW
           : status == HAND24_NO_MEMORY ? SQLITE_NOMEM
                                        : SQLITE_ERROR;
}

static inline uint64_t first_row_id(const Puzzle *puzzle) {
    return hand_hash(&puzzle->hand, (uint64_t)puzzle->target << 32 | puzzle->rules);
}

/* Given a length instead, SQLite would copy the text again to terminate it. */
static inline void give_text(sqlite3_context *cell, const char *text) {
    sqlite3_result_text(cell, text, -1, SQLITE_TRANSIENT);
}

#endif
