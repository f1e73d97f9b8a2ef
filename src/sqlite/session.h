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
    const char *command;  /* as in Covering */
    Cover asked;
    const char *sql;            /* of its statement, with its views, and its parameters' values */
    SqlText draft;              /* the same while it is being planned, without those values */
    int (*tick)(void *watcher); /* called now and then, and stops the query unless 0; or NULL */
    void *watcher;
} Host;

typedef struct Reading Reading;

/* While a table runs a query of its own: a probe, or else the scan for an index. */
typedef struct {
    Reading *reading;
    const Covering *covering;
    Key key;
    bool spares_ours;          /* the query ends as soon as it turns out to read a table of ours */
    const struct Route *route; /* that the scan is to take */
    const struct Place *place; /* where it is */
} Probing;

typedef struct {
    sqlite3 *db;
    const Host *host;
    Host own; /* for a client that has merely loaded the extension */
    Store *store;
    unsigned asked_keys; /* a bit for each Key of the host's cover that a planned table goes by */
    Reading *latest;
    Probing probing;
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
    bool has_been_passed, is_built;
    struct Place *places;
    size_t place_count, place_capacity;
    uint64_t *entries;
    size_t count, capacity;
    struct Index *next;
} Index;

/* What one table makes of one statement. */
typedef struct TableReading {
    Covering covering;
    Cover cover;
    bool may_hide_constants; /* behind a parameter, in a view, or in a text that was not read */
    void **totals;           /* of its sets, for a table that has to add them up; in `arena` */
    Index *indexes;          /* likewise */
    Arena arena;
    unsigned checked_keys; /* a bit for each Key whose links have been checked */
    int checked_at;        /* the connection's count of changes at that time */
    struct TableReading *next;
} TableReading;

/* What the tables make of one statement. A subquery opens its cursors again for each row. */
struct Reading {
    Mentions mentions;
    TableReading *tables;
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
