/* What a kind of table must say about itself, and the cursor that its functions get. */
#ifndef SQLITE_TABLE_KIND_H
#define SQLITE_TABLE_KIND_H

#include "sqlite/arguments.h"

/* A cursor's inputs: its arguments, a value for each key, and two bounds on the target. */
enum {
    MAX_ARGUMENTS = 4,
    FIRST_KEY_INPUT = MAX_ARGUMENTS,
    LOWER_BOUND_INPUT = FIRST_KEY_INPUT + KEY_COUNT,
    UPPER_BOUND_INPUT,
    MAX_INPUTS
};

/* A hidden column, with a name that no user's column is likely to have. */
typedef struct {
    const char *name;
    bool is_optional;
    const char *alias; /* a visible column that can stand in for it; or NULL */
} Argument;

typedef struct Cursor Cursor;

typedef struct {
    const char *name;
    const char *columns; /* as in CREATE TABLE; the arguments follow them */
    Argument arguments[MAX_ARGUMENTS];
    const char *hidden; /* columns after those, which `column` numbers without them */
    const char *usage;  /* for when a required argument is missing */
    double rows;
    /*
     * Whether it has a cover. It is then told the values that the query wants for its keys, and
     * must give just their rows, unless a subject gives its rows.
     */
    bool has_cover;
    Covering covering;
    bool has_index; /* as in index.h */
    size_t state_size;
    /* These two set `has_row`. */
    Status (*start)(Cursor *cursor, Error *error);
    Status (*next)(Cursor *cursor, Error *error);
    Status (*column)(Cursor *cursor, sqlite3_context *cell, int column, Error *error);
    /* SQLite drops rows with equal ids under OR. They need only differ for the same arguments. */
    uint64_t (*row_id)(const Cursor *cursor);
    void (*release)(void *state); /* or NULL */
    /* True, with a note of it, if the rows can come in the plan's order; or NULL. */
    bool (*can_order)(const Session *session, const sqlite3_index_info *plan, Buffer *order);
} TableKind;

/* A kind of table on one connection. */
typedef struct {
    const TableKind *kind;
    const char *name;    /* in place of the kind's; or NULL */
    const Cover *asked;  /* in place of the host's; or NULL */
    const void *subject; /* for the kind */
    Session *session;
} Module;

struct Cursor {
    sqlite3_vtab_cursor base;
    const Module *module;
    Engine *engine;
    sqlite3_value *inputs[MAX_INPUTS]; /* NULL pointers for those not given */
    bool is_strict[2];                 /* whether each bound is itself left out */
    const char *note; /* the order that the table has agreed to, or the columns to match; or NULL */
    uint64_t matched; /* the hash of their values */
    Reading *reading;
    TableReading *table; /* if it has a cover */
    int32_t highest;     /* in a table of every target */
    bool has_row;
    void *state; /* the table's own, which starts as all zeros */
};

/* Given a length instead, SQLite would copy the text again to terminate it. */
static inline void give_text(sqlite3_context *cell, const char *text) {
    sqlite3_result_text(cell, text, -1, SQLITE_TRANSIENT);
}

#endif
