#include "sqlite/session.h"

#include "base/cores.h"
#include "sqlite/key_columns.h"
#include "store/database.h"
#include "store/format.h"
#include "store/statement.h"

Session *session_new(sqlite3 *db, const Host *host) {
    Session *session = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    session->db = db;
    session->host = host ? host : &session->own;
    session->own.option = "hand24 sql --";
    return session_share(session);
}

Session *session_share(Session *session) {
    session->users++;
    return session;
}

void session_release(void *shared) {
    Session *session = shared;
    if (--session->users > 0)
        return;
    reading_release(session->latest);
    store_close(session->store);
    engine_close(session->own.engine);
    free((char *)session->own.database);
    free(session);
}

static void log_damage(void *unused, const char *message) {
    (void)unused;
    sqlite3_log(SQLITE_WARNING, "hand24: %s, so solving live", message);
}

/* The store has a connection of its own, since other threads cannot use the client's. */
static Status open_own_engine(Session *session, Error *error) {
    Host *own = &session->own;
    const char *path = sqlite3_db_filename(session->db, "main");
    int64_t id = 0;
    if (path && *path &&
        query_integer(session->db, "PRAGMA main.application_id", &id) == SQLITE_NOMEM)
        return NO_MEMORY(error);
    free((char *)own->database);
    own->database = path && id == APPLICATION_ID ? strdup(path) : NULL;
    if (id == APPLICATION_ID && !own->database)
        return NO_MEMORY(error);
    DatabaseOptions options = {own->database, .kernel = KERNEL_FASTEST, .warn = log_damage};
    Status status = database_open_engine(&options, &own->engine, error);
    if (status == HAND24_IO_ERROR) {
        free((char *)own->database);
        own->database = NULL;
        status = engine_open((Lookup){0}, KERNEL_FASTEST, &own->engine, error);
    }
    if (status == HAND24_OK)
        status = engine_share(own->engine, default_jobs(), error);
    if (status != HAND24_OK) {
        engine_close(own->engine);
        own->engine = NULL;
    }
    return status;
}

Status session_engine(Session *session, Engine **engine, Error *error) {
    if (!session->host->engine)
        TRY(open_own_engine(session, error));
    *engine = session->host->engine;
    return HAND24_OK;
}

Status session_store(Session *session, Store **store, Error *error) {
    TRY(session_engine(session, &(Engine *){NULL}, error));
    if (!session->store && session->host->database)
        TRY(store_open(session->host->database, TAKES_NO_LOCK, &session->store, error));
    *store = session->store;
    return HAND24_OK;
}

/* Before SQLite 3.41, the only sign of an interrupt is that any other statement fails too. */
static int is_interrupted(void *shared) {
    static const double BETWEEN_ASKING = 0.01;
    Session *session = shared;
    const Host *host = session->host;
    if (seconds_now() < session->heeded_at + BETWEEN_ASKING)
        return false;
    if ((host->tick && host->tick(host->watcher)) ||
        query_integer(session->db, "SELECT 1", &(int64_t){0}) == SQLITE_INTERRUPT)
        return true;
    session->heeded_at = seconds_now();
    return false;
}

Status session_go_on(Session *session, Status status, Error *error) {
    return is_interrupted(session) ? FAIL(error, HAND24_STOPPED, "interrupted") : status;
}

Effort session_effort(Session *session) {
    return (Effort){USUAL_EFFORT, is_interrupted, session, 0};
}

void reading_release(Reading *reading) {
    if (!reading || --reading->users > 0)
        return;
    for (TableReading *table; (table = reading->tables); free(table)) {
        reading->tables = table->next;
        for (Index *index = table->indexes; index; index = index->next) {
            free(index->places);
            free(index->entries);
            free(index->chains);
        }
        arena_free(&table->arena);
    }
    mentions_free(&reading->mentions);
    free(reading);
}

/*
 * SQLite does not say which statement of a client is running. If several have begun, one that names
 * the table and has no row yet is the likeliest.
 */
static sqlite3_stmt *running(sqlite3 *db, const char *table, bool *is_guess) {
    sqlite3_stmt *likeliest = NULL;
    for (sqlite3_stmt *statement = NULL; (statement = sqlite3_next_stmt(db, statement));) {
        const char *sql = sqlite3_stmt_busy(statement) ? sqlite3_sql(statement) : NULL;
        *is_guess |= sql && likeliest;
        if (sql && (!likeliest ||
                    (strcasestr(sql, table) && (sqlite3_data_count(statement) == 0 ||
                                                !strcasestr(sqlite3_sql(likeliest), table)))))
            likeliest = statement;
    }
    return likeliest;
}

static Status read_anew(Session *session, const char *sql, bool is_guess, Error *error) {
    Reading *fresh = calloc(1, sizeof *fresh + strlen(sql) + 1);
    if (!fresh)
        return NO_MEMORY(error);
    fresh->users = 1;
    fresh->is_guess = is_guess;
    stpcpy(fresh->sql, sql);
    Status status = mentions_read(session->db, fresh->sql, &fresh->mentions, error);
    reading_release(session->latest);
    session->latest = fresh;
    if (status != HAND24_OK) {
        reading_release(session->latest);
        session->latest = NULL;
    }
    return status;
}

/* From one run to the next, the parameters and the client's tables may have changed. */
static Status follow_client(Session *session, const char *table, Error *error) {
    bool is_guess = false;
    Reading *latest = session->latest;
    Run run = {.statement = running(session->db, table, &is_guess)};
    run.number = run.statement ? sqlite3_stmt_status(run.statement, SQLITE_STMTSTATUS_RUN, 0) : 0;
    if (latest && run.statement && run.statement == session->run.statement &&
        run.number == session->run.number)
        return HAND24_OK;
    session->run = run;
    char *sql = run.statement ? sqlite3_expanded_sql(run.statement) : sqlite3_mprintf("");
    if (!sql) {
        session->run = (Run){0};
        return NO_MEMORY(error);
    }
    Status status = HAND24_OK;
    if (latest && latest->is_guess == is_guess && strcmp(sql, latest->sql) == 0) {
        latest->scanned_keys = 0;
        for (TableReading *each = latest->tables; each; each = each->next)
            each->checked_keys[false] = each->checked_keys[true] = 0;
    } else {
        status = read_anew(session, sql, is_guess, error);
    }
    sqlite3_free(sql);
    return status;
}

Status session_reading(Session *session, const char *table, Reading **reading, Error *error) {
    if (!session->outer && !session->host->sql)
        TRY(follow_client(session, table, error));
    else if (!session->outer && !session->latest)
        TRY(read_anew(session, session->host->sql, false, error));
    *reading = session->outer ? session->outer : session->latest;
    (*reading)->users++;
    return HAND24_OK;
}

static Status settle_cover(Session *session, const Reading *reading, const Cover *asked,
                           TableReading *table, Error *error) {
    Store *store = NULL;
    if (cover_needs_store(&table->covering, asked))
        TRY(session_store(session, &store, error));
    TRY(cover_start(&table->covering, asked, store, &table->cover, error));
    /* SQLite writes `between? and -?` out as `between1 and --2`. */
    table->may_hide_constants = sqlite3_bind_parameter_count(session->run.statement) > 0 ||
                                reading->is_guess ||
                                !is_used_by_name(&table->covering, &reading->mentions);
    table->pinned_keys =
        reading->is_guess ? 0 : keys_pinned_by_all(&table->covering, &reading->mentions);
    return heed_mentions(&table->covering, asked, &reading->mentions, &table->cover, error);
}

Status session_table(Session *session, Reading *reading, Covering covering, const Cover *asked,
                     TableReading **table, Error *error) {
    for (*table = reading->tables; *table; *table = (*table)->next)
        if ((*table)->covering.table == covering.table)
            return HAND24_OK;
    TableReading *fresh = calloc(1, sizeof *fresh);
    if (!fresh)
        return NO_MEMORY(error);
    fresh->covering = covering;
    /* A subquery of --where sees one target at a time, whatever the options are. */
    fresh->covering.option =
        covering.way == COVER_GROWS && session->host->is_condition ? NULL : session->host->option;
    fresh->next = reading->tables;
    Status status =
        settle_cover(session, reading, asked ? asked : &session->host->asked, fresh, error);
    if (status == HAND24_OK)
        *table = reading->tables = fresh;
    else
        free(fresh);
    return status;
}
