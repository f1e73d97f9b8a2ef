/* What the functions and tables of one connection share: an engine, and what the tables cover. */
#ifndef SQLITE_SESSION_H
#define SQLITE_SESSION_H

#include "engine/engine.h"
#include "solve/find/effort.h"
#include "sqlite/heeding.h"

/* What a program that runs the queries itself has to give. It must outlast the connection. */
typedef struct {
    Engine *engine;
    const char *database; /* that the engine looks hands up in; or NULL */
    const char *option;   /* as in Covering */
    bool is_condition;    /* of --where */
    Cover asked;
    const char *sql;            /* of its statement, with its views, and its parameters' values */
    int (*tick)(void *watcher); /* called now and then, and stops the query unless 0; or NULL */
    void *watcher;
} Host;

typedef struct Reading Reading;

/* While a table runs a probe. Some tables of ours need no checking, and end it if it reads them. */
typedef struct {
    enum { SPARES_NONE, SPARES_SOME_TARGETS, SPARES_JOINED, SPARES_ALL } spares;
    Key key;
    bool has_spared;
} Probing;

/* While a table is read for its index. */
typedef struct {
    const struct Route *route; /* that the scan is to take */
    const struct Place *place; /* where it is */
} Scan;

/* One run of one of the client's statements. */
typedef struct {
    sqlite3_stmt *statement;
    int number;
} Run;

typedef struct {
    sqlite3 *db;
    const Host *host;
    Host own; /* for a client that has merely loaded the extension */
    Store *store;
    unsigned asked_keys; /* a bit for each Key of the host's cover that a planned table goes by */
    Reading *latest;
    Run run; /* that `latest` is of; forgotten when the last cursor closes */
    int cursors;
    Reading *outer; /* while a table runs a query of its own: that of the table's statement */
    Probing probing;
    Scan scan;
    double heeded_at;
    Status status; /* with its cause, of the last table that failed */
    Error error;
    int users;
} Session;

/* With a NULL host, it has an engine of its own. NULL when memory runs out. */
Session *session_new(sqlite3 *db, const Host *host);

/* For each registration, and as its destructor. */
Session *session_share(Session *session);
void session_release(void *shared);

/* An engine of its own looks hands up in the main database, if that is one of hand24. */
Status session_engine(Session *session, Engine **engine, Error *error);

/* NULL if there is no database. */
Status session_store(Session *session, Store **store, Error *error);

/* For long work that gives no row: HAND24_STOPPED after an interrupt, and else `status`. */
Status session_go_on(Session *session, Status status, Error *error);

/* The usual effort for a search, which an interrupt ends. Follow it with session_go_on. */
Effort session_effort(Session *session);

/* See index.h. */
typedef struct Index {
    uint64_t id;
    uint64_t steps; /* from one puzzle to the next, that have been taken without it */
    struct Place *places;
    size_t place_count, place_capacity;
    uint64_t *entries;
    size_t count, capacity;
    uint32_t *chains; /* NULL until it is built */
    struct Index *next;
} Index;

/* What one table makes of one statement. */
typedef struct TableReading {
    Covering covering;
    Cover cover;
    bool may_hide_constants; /* in a view, or in a text that was misread */
    void **totals;           /* of its sets, for a table that has to add them up; in `arena` */
    Index *indexes;          /* likewise */
    Arena arena;
    unsigned pinned_keys;
    unsigned checked_keys[2]; /* those whose links have been checked in this run, by `must_tell` */
    struct TableReading *next;
} TableReading;

/* What the tables make of one statement. A subquery opens its cursors again for each row. */
struct Reading {
    Mentions mentions;
    TableReading *tables;
    unsigned scanned_keys; /* a bit for each Key that some cursor of this run was not given */
    int users;
    bool is_guess; /* it may be of another statement */
    char sql[];
};

/* That of the statement which is running, and reads this table. */
Status session_reading(Session *session, const char *table, Reading **reading, Error *error);
void reading_release(Reading *reading);

/* It settles the cover on first use. `asked` may be NULL for the host's. */
Status session_table(Session *session, Reading *reading, Covering covering, const Cover *asked,
                     TableReading **table, Error *error);

#endif
