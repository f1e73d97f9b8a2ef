#include "sqlite/query.h"

#include "sqlite/extension.h"
#include "sqlite/tables.h"
#include "sqlite/views.h"
#include "store/statement.h"

static bool only_describes(const char *pragma, const char *argument) {
    static const char *const WITH_ARGUMENT[] = {"table_info",  "table_xinfo", "table_list",
                                                "index_list",  "index_info",  "integrity_check",
                                                "quick_check", NULL};
    static const char *const WITHOUT_ARGUMENT[] = {"application_id", "user_version", "page_count",
                                                   "page_size",      "journal_mode", NULL};
    return text_is_any(text_of(pragma), WITH_ARGUMENT) ||
           (!argument && text_is_any(text_of(pragma), WITHOUT_ARGUMENT));
}

static const TableKind *const VIEWS[] = {&HANDS_TABLE, &SOLUTIONS_TABLE, &SUMMARY_TABLE,
                                         &REACH_TABLE, &TOTALS_TABLE};

/* Nothing would hold their rows against the checksums, nor notice what they lack. */
static int authorize_reading(Query *query, Text table, const char *column, const char *database) {
    /* SQLite reads just the row id of its schema when it sets up a virtual table. */
    query->reads_file |=
        text_is_any(table, WORDS("sqlite_master", "sqlite_schema")) && strcmp(column, "ROWID") != 0;
    query->reads_private_table |=
        database && strcmp(database, "main") == 0 &&
        text_is_any(table,
                    WORDS("seal", "sets", "heads", "chunks", "shapes", "packed_shapes", "orders",
                          "slots", "bytes", "reach_sets", "reach_hands", "reach_totals"));
    return query->reads_private_table ? SQLITE_DENY : SQLITE_OK;
}

/* A read-only connection would still let ATTACH and VACUUM INTO create files. */
static int authorize(void *context, int action, const char *first, const char *second,
                     const char *database, const char *view) {
    (void)view;
    Query *query = context;
    query->reads_file |= action == SQLITE_PRAGMA;
    switch (action) {
    case SQLITE_READ: return authorize_reading(query, text_of(first), second, database);
    case SQLITE_SELECT:
    case SQLITE_RECURSIVE: return SQLITE_OK;
    case SQLITE_FUNCTION:
        return text_is(text_of(second), "load_extension") ||
                       text_is(text_of(second), "fts3_tokenizer")
                   ? SQLITE_DENY
                   : SQLITE_OK;
    case SQLITE_PRAGMA: return only_describes(first, second) ? SQLITE_OK : SQLITE_DENY;
    /* SQLite asks this when it sets up json_each and its kind. query_prepare refuses real ones. */
    case SQLITE_UPDATE: return text_is(text_of(first), "sqlite_master") ? SQLITE_OK : SQLITE_DENY;
    default: return SQLITE_DENY;
    }
}

/* Returns an SQLite result code. */
static int add_tables(Query *query) {
    int code = (query->session = session_new(query->db, &query->host))
                   ? extension_register(query->session)
                   : SQLITE_NOMEM;
    for (size_t i = 0; code == SQLITE_OK && i < COUNT_OF(VIEWS); i++) {
        code = register_table((Module){VIEWS[i], .session = query->session});
        if (code == SQLITE_OK)
            code = execute_format(query->db, "CREATE VIRTUAL TABLE temp.%s USING %s",
                                  VIEWS[i]->name, VIEWS[i]->name);
    }
    return code;
}

/* The connection is to the file only for the sake of what the user has added to it. */
static Status open_file(Query *query, Error *error) {
    const char *path = query->host.database;
    TRY(connection_open_published(path, TAKES_LOCK, &query->db, &(int){0}, error));
    return add_tables(query) == SQLITE_OK && views_copy(query->db) == SQLITE_OK
               ? HAND24_OK
               : connection_read_error(query->db, path, NULL, error);
}

Status query_open(Query *query, Error *error) {
    enum { STEPS_BETWEEN_TICKS = 10000 };
    if (query->host.database &&
        (query->file_status = open_file(query, &query->file_error)) != HAND24_OK)
        query_close(query);
    if (!query->db &&
        (sqlite3_open_v2(":memory:", &query->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                         NULL) != SQLITE_OK ||
         add_tables(query) != SQLITE_OK))
        return NO_MEMORY(error);
    /* Or SQLite would take a misspelt name in double quotes for a string. */
    sqlite3_db_config(query->db, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_limit(query->db, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_set_authorizer(query->db, authorize, query);
    sqlite3_progress_handler(query->db, STEPS_BETWEEN_TICKS, query->host.tick, query->host.watcher);
    return HAND24_OK;
}

void query_close(Query *query) {
    sqlite3_finalize(query->statement);
    sqlite3_close(query->db);
    if (query->session)
        session_release(query->session);
    sqlite3_free((char *)query->host.sql);
    query->host.sql = NULL;
    query->statement = NULL;
    query->db = NULL;
    query->session = NULL;
}

static Status explain(const Query *query, int code, Error *error) {
    const Session *session = query->session;
    const char *message = sqlite3_errmsg(query->db), *path = query->host.database;
    if (session->status != HAND24_OK && session->status != HAND24_BAD_INPUT)
        return error_pass(error, session->status, &session->error);
    if (query->file_status != HAND24_OK && text_starts_with(text_of(message), "no such table"))
        return error_pass(error, query->file_status, &query->file_error);
    if (query->reads_private_table)
        return BAD_INPUT(
            error,
            "the tables behind the views are private; read hands, solutions, summary, reach or targets, with no main. in front");
    switch (code) {
    case SQLITE_AUTH:
    case SQLITE_READONLY:
        return BAD_INPUT(error, "the database is read-only: only SELECT is allowed");
    case SQLITE_INTERRUPT: return FAIL(error, HAND24_STOPPED, "the query was stopped");
    case SQLITE_NOMEM:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_IOERR:
    case SQLITE_FULL:
    case SQLITE_CANTOPEN:
        return connection_read_error(query->db, path ? path : "memory", NULL, error);
    default: return BAD_INPUT(error, "SQL error: %s", message);
    }
}

Status query_prepare(Query *query, const char *sql, Error *error) {
    bool has_double_quotes = strchr(sql, '"');
    int code = sqlite3_prepare_v2(query->db, sql, -1, &query->statement, &sql);
    if (code != SQLITE_OK) {
        Status status = explain(query, code, error);
        if (has_double_quotes &&
            text_starts_with(text_of(sqlite3_errmsg(query->db)), "no such column"))
            error_advise(error, "text goes in single quotes");
        return status;
    }
    if (!query->statement)
        return BAD_INPUT(error, "the query is empty");
    if (sqlite3_column_count(query->statement) == 0)
        return explain(query, SQLITE_READONLY, error);

    sqlite3_stmt *another;
    code = sqlite3_prepare_v2(query->db, sql, -1, &another, NULL);
    sqlite3_finalize(another);
    if (code == SQLITE_NOMEM)
        return NO_MEMORY(error);
    if (code != SQLITE_OK || another)
        return BAD_INPUT(error, "give one SQL statement at a time");
    return error_pass(error, query->reads_file ? query->file_status : HAND24_OK,
                      &query->file_error);
}

Status query_refuse_unknown_parameters(const Query *query, const char *const *known, Error *error) {
    for (int i = 1; i <= sqlite3_bind_parameter_count(query->statement); i++) {
        const char *name = sqlite3_bind_parameter_name(query->statement, i);
        size_t at = 0;
        while (known[at] && !(name && strcmp(name, known[at]) == 0))
            at++;
        if (!known[at])
            return BAD_INPUT(error, "nothing sets the parameter %s", name ? name : "?");
    }
    return HAND24_OK;
}

Status query_step(Query *query, bool *has_row, Error *error) {
    if (!query->host.sql && !(query->host.sql = views_spell_out(query->statement)))
        return NO_MEMORY(error);
    int code = sqlite3_step(query->statement);
    *has_row = code == SQLITE_ROW;
    return *has_row || code == SQLITE_DONE ? HAND24_OK : explain(query, code, error);
}
