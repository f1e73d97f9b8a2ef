/*
 * Turns a TableKind into a virtual table for SQLite. This is what all our tables have in common:
 * telling the query planner which columns they can be given, and the life of a cursor.
 */
#ifndef SQLITE_VIRTUAL_TABLE_H
#define SQLITE_VIRTUAL_TABLE_H

#include "sqlite/session.h"
#include "store/scan.h"

enum { MAX_INPUTS = 4, NO_ALIAS = -1 };

/* A column whose value the table can be told. */
typedef struct {
    int column;
    /* An argument chooses the rows. A filter only saves work: SQLite tests it again. */
    enum { UNUSED_INPUT, REQUIRED_ARGUMENT, OPTIONAL_ARGUMENT, FILTER } role;
    int alias;      /* a visible column that can stand in for a required argument */
    double divides; /* the number of rows by this */
} Input;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3 *db;
    Engine *engine;
    sqlite3_value *inputs[MAX_INPUTS]; /* NULL pointers for those not given */
    int code;                          /* SQLITE_ROW, or how it ended */
    Error error;                       /* for SQLITE_ERROR */
    /* SQLite drops rows with equal ids under OR, so they differ between arguments too. */
    uint64_t row_id;

    Result result;
    size_t at;
    uint64_t targets[TARGET_WORDS(STORED_TARGETS)];
    Scan scan;
} Cursor;

typedef struct {
    const char *name;
    const char *columns;
    const char *usage; /* for when a required argument is missing */
    double rows;
    Input inputs[MAX_INPUTS];
    /* These return SQLITE_ROW, SQLITE_DONE or a failure. */
    int (*start)(Cursor *cursor);
    int (*next)(Cursor *cursor);
    void (*column)(const Cursor *cursor, sqlite3_context *cell, int column);
} TableKind;

int register_table(sqlite3 *db, Session *session, const TableKind *kind);

#endif
